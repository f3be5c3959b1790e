import { expect, test } from "vitest";
import type { HostToolChoice } from "../../api/types.gen";
import { readTarget, ruleText } from "./target";

const TOOLS: HostToolChoice[] = [
  { name: "Bash", label: "Bash", path: null, specifier: "command" },
  { name: "Read", label: "Read", path: null, specifier: "path" },
  { name: "WebFetch", label: "WebFetch", path: null, specifier: "domain" },
];

test.each([
  ["Bash", null, ""],
  ["Bash(git push *)", "starts", "git push"],
  ["Bash(ls:*)", "command", "ls:*"],
  ["Bash(echo $(date))", "command", "echo $(date)"],
  ["Read(.env)", "named", ".env"],
  ["Read(/src/**)", "project", "src/**"],
  ["Read(//etc/hosts)", "absolute", "etc/hosts"],
  ["Read(~/notes)", "home", "notes"],
  ["WebFetch(domain:*.example.com)", "subdomains", "example.com"],
  ["WebFetch(example.com)", "written", "example.com"],
  ["mcp__db__query(env:prod)", "written", "env:prod"],
])("%s opens in its pickers and is written back as it was", (rule, shape, text) => {
  const target = readTarget(rule, TOOLS);
  expect(target).toMatchObject({ shape, text });
  expect(ruleText(target)).toBe(rule);
});

test("a blank does not widen a rule to every call", () => {
  expect(ruleText({ tool: "Bash", shape: "starts", text: " " })).toBeNull();
});

test("a pasted path starts where the picker says", () => {
  expect(ruleText({ tool: "Read", shape: "project", text: "/src" })).toBe("Read(/src)");
  expect(ruleText({ tool: "Read", shape: "absolute", text: "/etc" })).toBe("Read(//etc)");
  expect(ruleText({ tool: "Read", shape: "home", text: "~/notes" })).toBe("Read(~/notes)");
});
