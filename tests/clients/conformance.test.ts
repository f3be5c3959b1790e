// The protocol's own suite, for what `toolwright serve` offers. docs/serve.md lists the other scenarios.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Project, REPOSITORY } from "./served";

const BOTH = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-image",
  "tools-call-audio",
  "tools-call-error",
  "json-schema-2020-12",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];
const SCENARIOS = {
  "2025-11-25": [
    ...BOTH,
    "server-initialize",
    "server-session-lifecycle",
    "ping",
    "server-sse-polling",
  ],
  "2026-07-28": [
    ...BOTH,
    "server-stateless",
    "caching",
    "http-header-validation",
    "http-custom-header-server-validation",
    ...[
      "result-type",
      "tampered-state",
      "missing-input-response",
      "validate-input",
      "unsupported-methods",
      "ignore-extra-params",
    ].map((end) => `input-required-result-${end}`),
  ],
};

/** The checks within them that need something which is not offered. */
const NOT_OFFERED = {
  caching: ["prompts/list", "resources/list", "resources/templates/list"],
  "server-stateless": ["test_missing_capability", "test_missing_capability"],
};

const held = { policies: JSON.parse('[{"then": "ask", "reason": "Somebody must agree."}]') };
const fromMedia = (tool: string) => ({ run: { mcp: { server: "media", tool } } });
const text = { type: "string" };

/** The suite calls tools by these names, and looks for these keywords. */
const CONTRACTS = {
  test_simple_text: {},
  test_image_content: fromMedia("image"),
  test_audio_content: fromMedia("audio"),
  test_error_handling: {
    errors: { CLOSED: "The desk is closed." },
    run: { mock: [{ error: "CLOSED" }] },
  },
  test_input_required_result_elicitation: held,
  test_streaming_elicitation: held,
  test_logging_tool: {},
  test_input_required_result_tampered_state: held,
  find_region: {
    input: { type: "object", properties: { region: { ...text, "x-mcp-header": "Region" } } },
  },
  json_schema_2020_12_tool: {
    input: {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      $defs: { address: { $anchor: "addressDef", type: "object", properties: { city: text } } },
      properties: { address: { $ref: "#/$defs/address" }, phone: text, email: text },
      allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
      ...JSON.parse(
        '{"if": {"required": ["address"]}, "then": {"required": ["phone"]}, "else": {"required": ["email"]}}',
      ),
      additionalProperties: false,
    },
  },
};

async function served(): Promise<string> {
  const project = new Project();
  rmSync(join(project.folder, "tools"), { recursive: true });
  const media = { command: "node", args: [join(REPOSITORY, "tests/servers/media.mjs")] };
  project.write(".mcp.json", JSON.stringify({ mcpServers: { media } }));
  for (const [name, parts] of Object.entries(CONTRACTS)) {
    const usual = {
      name,
      description: "Answers the suite.",
      input: { type: "object" },
      run: { mock: [{ result: "Done." }] },
    };
    project.write(`tools/${name}.tool.yaml`, JSON.stringify({ ...usual, ...parts }));
  }
  const { url, token } = await project.listen(["--live", "--trust"]);

  // The suite cannot send a token, so this adds it and changes nothing else.
  const porter = createServer((incoming, outgoing) => {
    const headers = [...incoming.rawHeaders, "Authorization", `Bearer ${token}`];
    const onward = request(url, { method: incoming.method, headers }, (reply) => {
      outgoing.writeHead(reply.statusCode, reply.rawHeaders).flushHeaders();
      reply.pipe(outgoing);
    });
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward).on("error", () => outgoing.destroy());
  });
  await once(porter.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void porter.close().closeAllConnections());
  return `http://127.0.0.1:${porter.address().port}/mcp`;
}

const cases = Object.entries(SCENARIOS).flatMap(([revision, names]) =>
  names.map((name) => [name, revision]),
);

test.each(cases)("%s passes in %s", async (scenario, revision) => {
  const suite = join(REPOSITORY, "tests/clients/conformance.mjs");
  const flags = ["--url", await served(), "--scenario", scenario, "--spec-version", revision];
  const { stdout } = await promisify(execFile)("node", [suite, "server", ...flags]).catch(
    (error) => error,
  );
  const [passed, failed] = stdout
    .match(/Passed: (\d+)\/\d+, (\d+) failed/)
    .slice(1)
    .map(Number);
  const errors = stdout.match(/(?<=^ {4}Error: ).*/gm) ?? [];
  expect([passed > 0, failed, errors], stdout).toEqual([
    true,
    errors.length,
    (NOT_OFFERED[scenario] ?? []).map((words) => expect.stringContaining(words)),
  ]);
});
