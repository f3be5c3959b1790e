// WebKit's driver cannot read the console, so the page keeps its own list for the window tests.
const KEPT = 100;
const problems: string[] = [];
Object.assign(window, { toolwrightProblems: problems });

function record(problem: string) {
  if (problems.length < KEPT) problems.push(problem);
}

window.addEventListener("error", (event) => record(event.message));
window.addEventListener("unhandledrejection", (event) => record(`Unhandled: ${event.reason}`));
window.addEventListener("securitypolicyviolation", (event) =>
  record(`Blocked by ${event.effectiveDirective}: ${event.blockedURI}`),
);
