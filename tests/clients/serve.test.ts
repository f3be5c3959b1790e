import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BINARY, type Era, Project, REPOSITORY, type Transport } from "./served";

const HOLD = "tools/hold_seat.tool.yaml";
const WAYS: [Transport, Era][] = [
  ["stdio", "legacy"],
  ["stdio", "modern"],
  ["http", "legacy"],
  ["http", "modern"],
];

const hold = (seat: string, more = {}) => ({
  name: "hold_seat",
  arguments: { flight: "TW101", seat, request_id: `for-${seat}`, ...more },
});
const textOf = (result) => result.content[0].text;
const status = (seat: string) => ({
  name: "get_hold_status",
  arguments: { request_id: `for-${seat}` },
});
const run = (project: Project, ...words: string[]) =>
  execFileSync(BINARY, words, { cwd: project.folder, env: project.env, encoding: "utf8" });

describe.each(WAYS)("over %s, in the %s era", (transport, era) => {
  test("it lists what is exported, and every call passes the chain", async () => {
    const project = new Project();
    const client = await project.connect(transport, era);
    expect(client.getProtocolEra()).toBe(era);
    expect(client.getInstructions()).toMatch(/^Tools for an airline/);
    expect((await client.listTools()).tools).toEqual(
      JSON.parse(run(project, "export", "mcp")).tools,
    );

    const held = await client.callTool(hold("12C"));
    expect(held.structuredContent).toEqual({ hold_id: "H-for-12C", seat: "12C" });
    expect(textOf(held)).toBe('{"hold_id":"H-for-12C","seat":"12C"}');
    expect(textOf(await client.callTool(status("12C")))).toContain("H-for-12C");
    for (const [seat, told] of [
      ["window", "pattern"],
      ["13A", "does not exist"],
      ["2B", "is taken"],
      ["1A", "approv"],
    ]) {
      const refused = await client.callTool(hold(seat));
      expect([refused.isError, textOf(refused)]).toEqual([true, expect.stringContaining(told)]);
    }
    const shortened = await client.callTool(hold("14A", { minutes: 60 }));
    expect(shortened.structuredContent._notes).toEqual([expect.stringContaining("30")]);
    await expect(client.callTool({ name: "fly_plane" })).rejects.toMatchObject({ code: -32602 });
    await expect(client.listTools({ cursor: "x" })).rejects.toMatchObject({ code: -32602 });
  });

  test("with no monitor, a held call is put to the client, and runs only on a yes", async () => {
    const client = await new Project().connect(transport, era, {
      capabilities: { elicitation: { form: {} } },
    });
    const questions: string[] = [];
    let answer = {};
    client.setRequestHandler("elicitation/create", ({ params }) => {
      questions.push(params.message);
      return answer;
    });
    const noes = [
      [{ action: "decline" }, "declined"],
      [{ action: "accept", content: { approve: false } }, "declined"],
      [{ action: "cancel" }, "approv"],
    ];
    for (const [reply, told] of noes) {
      answer = reply;
      const refused = await client.callTool(hold("1A"));
      expect([refused.isError, textOf(refused)]).toEqual([true, expect.stringContaining(told)]);
    }
    expect(textOf(await client.callTool(status("1A")))).not.toContain("H-for-1A");
    answer = { action: "accept", content: { approve: true } };
    expect((await client.callTool(hold("1A", { minutes: 90 }))).structuredContent.hold_id).toBe(
      "H-for-1A",
    );
    expect(questions).toHaveLength(4);
    expect(questions[3]).toMatch(/Front-row seats need a supervisor.*"minutes":30/s);
  });

  test("a save is announced, and a half-broken contract keeps its last good version", async () => {
    const project = new Project();
    const lists = [];
    const onChanged = (_, tools) => lists.push(tools);
    const client = await project.connect(transport, era, {
      listChanged: { tools: { debounceMs: 0, onChanged } },
    });
    await client.listTools();
    const described = () => lists.at(-1)?.find(({ name }) => name === "hold_seat")?.description;
    const reworded = project.read(HOLD).replace("Holds one seat", "Keeps a seat");
    project.write(HOLD, reworded);
    await expect.poll(described).toMatch(/^Keeps a seat/);

    project.write(
      HOLD,
      reworded.replace("policies:", "policies: [").replace("Keeps a seat", "Broken"),
    );
    await expect.poll(() => project.log).toContain("its last good version is still served");
    expect(textOf(await client.callTool(hold("1A")))).toContain("approv");
    project.write(
      "tools/desk/ping.tool.yaml",
      "name: ping\ndescription: Pings the desk.\ninput: {type: object}\n",
    );
    await expect.poll(() => lists.at(-1).map(({ name }) => name)).toContain("ping");
    expect(described()).toMatch(/^Keeps a seat/);
    rmSync(join(project.folder, "tools/desk"), { recursive: true });
    await expect.poll(() => lists.at(-1).map(({ name }) => name)).not.toContain("ping");
  });
});

test("the host's hooks and rules are not applied twice, and none of them lifts a policy", async () => {
  const project = new Project();
  const hooks = [{ hooks: [{ type: "command", command: "touch ran; exit 2" }] }];
  const settings = {
    permissions: {
      defaultMode: "bypassPermissions",
      allow: ["mcp__airline"],
      deny: ["mcp__airline__get_hold_status"],
    },
    hooks: {
      PreToolUse: hooks,
      PermissionRequest: hooks,
      PostToolUse: hooks,
      PostToolUseFailure: hooks,
    },
  };
  project.write(".claude/settings.json", JSON.stringify(settings));
  const client = await project.connect("stdio", "legacy", {}, ["--trust"]);
  expect((await client.callTool(hold("12C"))).isError).toBe(false);
  expect((await client.callTool(status("12C"))).isError).toBe(false);
  expect(textOf(await client.callTool(hold("2B")))).toContain("is taken");
  expect(textOf(await client.callTool(hold("1A")))).toContain("approv");
  expect(existsSync(join(project.folder, "ran"))).toBe(false);
});

test("an approval is asked again if the contract changes while the person thinks", async () => {
  const project = new Project();
  const client = await project.connect("stdio", "legacy", { capabilities: { elicitation: {} } });
  const questions: string[] = [];
  client.setRequestHandler("elicitation/create", async ({ params }) => {
    if (questions.push(params.message) > 1) return { action: "decline" };
    project.write(
      HOLD,
      project.read(HOLD).replace("a supervisor", "the captain").replace("Holds one", "Keeps one"),
    );
    await expect.poll(async () => JSON.stringify(await client.listTools())).toContain("Keeps one");
    return { action: "accept", content: { approve: true } };
  });
  expect(textOf(await client.callTool(hold("1A")))).toContain("declined");
  expect(questions).toEqual([
    expect.stringContaining("supervisor"),
    expect.stringContaining("captain"),
  ]);
});

test.each([
  ["policies:", "polices:"],
  ["then: ask", "than: ask"],
  ["rules:", "rule:"],
])("%s typed as %s lifts no guard", async (right, wrong) => {
  const project = new Project();
  const client = await project.connect("stdio", "legacy");
  project.write(HOLD, project.read(HOLD).replace(right, wrong));
  await expect
    .poll(() => project.log)
    .toMatch(/last good version is still served. Line \d+: .*Did you mean/);
  expect(textOf(await client.callTool(hold("1A")))).toContain("approv");
  expect(textOf(await client.callTool(hold("13A")))).toContain("does not exist");
});

test("a form is taken down when its call is cancelled", async () => {
  const client = await new Project().connect("stdio", "legacy", {
    capabilities: { elicitation: {} },
  });
  const [call, forms] = [new AbortController(), []];
  client.setRequestHandler("elicitation/create", (_, { mcpReq }) => {
    forms.push(mcpReq.signal);
    call.abort();
    return new Promise(() => {});
  });
  await expect(client.callTool(hold("1A"), { signal: call.signal })).rejects.toThrow();
  await expect.poll(() => forms[0].aborted).toBe(true);
});

test("a made-up result, and its note, meet whatever output schema is listed", async () => {
  const project = new Project();
  const contract = (name: string, code: string) =>
    `name: ${name}\ndescription: Gets a code.\ninput: {type: object}\noutput:\n  schema: {type: object, additionalProperties: false, required: [code], properties: {code: ${code}}}\n`;
  project.write("tools/codes/plain.tool.yaml", contract("get_plain", "{type: string}"));
  project.write(
    "tools/codes/odd.tool.yaml",
    contract("get_odd", '{type: string, pattern: "^Q[0-9]{5}Z$"}'),
  );
  project.write(
    "tools/codes/small.tool.yaml",
    contract("get_small", "{type: string}").replace("required", "maxProperties: 1, required"),
  );
  const client = await project.connect("stdio", "legacy", {}, ["--group", "codes"]);
  const { tools } = await client.listTools();
  expect(tools.map(({ name, outputSchema }) => [name, outputSchema !== undefined])).toEqual([
    ["get_odd", false],
    ["get_plain", true],
    ["get_small", false],
  ]);
  expect((await client.callTool({ name: "get_plain" })).structuredContent._notes[0]).toContain(
    "made-up",
  );
  expect(textOf(await client.callTool({ name: "get_odd" }))).toContain("made-up");
});

test("a third party's hint is not passed on to the host until it is confirmed", async () => {
  const project = new Project();
  const contract = (name: string, more = "") =>
    `name: ${name}\ndescription: Reads.\ninput: {type: object}\n${more}imported: {annotations: {title: Read, readOnlyHint: true, destructiveHint: false}}\n`;
  project.write("tools/crew/a.tool.yaml", contract("claimed"));
  project.write("tools/crew/b.tool.yaml", contract("confirmed", "behavior: {read_only: true}\n"));
  const client = await project.connect("stdio", "legacy", {}, ["--group", "crew"]);
  expect((await client.listTools()).tools.map(({ annotations }) => annotations)).toEqual([
    { title: "Read", readOnlyHint: false, destructiveHint: true },
    { title: "Read", readOnlyHint: true, destructiveHint: false },
  ]);
});

test("a real backend answers only with --live, in a trusted folder", async () => {
  const project = new Project();
  const crew = { command: "node", args: [join(REPOSITORY, "tests/servers/crew.mjs"), "stdio"] };
  const airline = { command: BINARY, args: ["-C", ".", "serve", "--live", "--trust"] };
  project.write(".mcp.json", JSON.stringify({ mcpServers: { crew, airline } }));
  const contract = (name: string, server: string) =>
    `name: ${name}\ndescription: Says it.\ninput: {type: object}\nrun:\n  mock: [{result: mocked}]\n  mcp: {server: ${server}}\n`;
  project.write("tools/say.tool.yaml", contract("say", "crew"));
  project.write("tools/loop.tool.yaml", contract("loop", "airline"));
  const say = async (name: string, ...flags: string[]) =>
    textOf(
      await (await project.connect("stdio", "modern", {}, flags)).callTool({
        name,
        arguments: { words: "real" },
      }),
    );
  expect(await say("say", "--trust")).toBe("mocked");
  expect(await say("say", "--live")).toMatch(/not run|refused/);
  expect(project.log).toContain("not trusted");
  expect(await say("say", "--live", "--trust")).toBe("real");
  expect(await say("loop", "--live", "--trust")).toMatch(/failed|could not/);
});

describe("the HTTP door", () => {
  const TOKEN = "a-token-of-my-own-choice";
  const meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
  };
  const post = (
    url: string,
    params: object,
    headers: object = { authorization: `Bearer ${TOKEN}` },
  ) =>
    fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": "tools/call",
        "mcp-name": "hold_seat",
        ...headers,
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { ...params, _meta: meta },
      }),
    });

  test("opens to the token, and never to a foreign page", async () => {
    const { url, token } = await new Project().listen([], { TOOLWRIGHT_TOKEN: TOKEN });
    expect([new URL(url).hostname, token]).toEqual(["127.0.0.1", null]);
    const authorization = `Bearer ${TOKEN}`;
    const knocks = [
      {},
      { authorization: `${authorization}x` },
      { origin: "https://pages.example" },
      { authorization, origin: "https://pages.example" },
      { authorization, origin: "null" },
      { authorization, origin: "http://localhost:6274" },
      { authorization },
      { origin: "https://localhost:3000" },
    ];
    const statuses = await Promise.all(
      knocks.map(async (headers) => (await post(url, hold("12C"), headers)).status),
    );
    expect(statuses).toEqual([401, 401, 403, 403, 403, 200, 200, 401]);
  });

  test("waits for a running call when told to stop, and ends its backend when told again", async () => {
    const project = new Project();
    const program = `echo $$ > pid; tee heard | node "${join(REPOSITORY, "tests/servers/crew.mjs")}" stdio; sleep 100`;
    project.write(
      ".mcp.json",
      JSON.stringify({ mcpServers: { crew: { command: "sh", args: ["-c", program] } } }),
    );
    project.write(
      HOLD,
      "name: hold_seat\ndescription: Hangs.\ninput: {type: object}\nbehavior: {timeout: 100s}\nrun: {mcp: {server: crew, tool: hang}}\n",
    );
    project.write("heard", "");
    const { url, server } = await project.listen(["--live", "--trust"], {
      TOOLWRIGHT_TOKEN: TOKEN,
    });
    post(url, hold("12C"))
      .then((reply) => reply.text())
      .catch(() => {});
    await expect.poll(() => project.read("heard")).toContain("tools/call");
    const backendRuns = () =>
      spawnSync("sh", ["-c", `kill -0 ${project.read("pid")}`]).status === 0;

    server.kill();
    await expect
      .poll(() =>
        fetch(url).then(
          () => "open",
          () => "closed",
        ),
      )
      .toBe("closed");
    expect([server.exitCode, backendRuns()]).toEqual([null, true]);
    await expect.poll(() => (server.kill() ? "running" : server.exitCode)).toBe(0);
    expect(backendRuns()).toBe(false);
  });

  test("takes an approval once, and only for the call that was asked about", async () => {
    const { url } = await new Project().listen([], { TOOLWRIGHT_TOKEN: TOKEN });
    const send = async (params: object) =>
      JSON.parse((await (await post(url, params)).text()).match(/\{.*\}/)[0]);
    const inputResponses = { approval: { action: "accept", content: { approve: true } } };
    const { requestState, resultType } = (await send({ ...hold("1A"), inputResponses })).result;
    expect(resultType).toBe("input_required");
    expect((await send({ ...hold("1C"), inputResponses, requestState })).error.code).toBe(-32602);
    expect((await send({ ...hold("1A"), inputResponses, requestState })).result.isError).toBe(
      false,
    );
    expect((await send({ ...hold("1A"), inputResponses, requestState })).error.code).toBe(-32602);
  });
});

test("it refuses to start where it could not keep its word, and leaves nothing behind when it ends", () => {
  const project = new Project();
  const start = (flags: string[], env = {}) => {
    const { status, stdout, stderr } = spawnSync(BINARY, ["serve", ...flags], {
      cwd: project.folder,
      env: { ...project.env, ...env },
      encoding: "utf8",
    });
    return [status, stdout, stderr];
  };
  expect(start(["--json"])).toEqual([0, "", "airline offers 7 tools. Mocks answer.\n"]);
  expect(readdirSync(join(project.env.TOOLWRIGHT_HOME, "servers"))).toEqual([]);
  expect(start(["--http", "0.0.0.0:0"])).toEqual([
    2,
    "",
    expect.stringContaining("not an address on this computer"),
  ]);
  expect(start(["--http", "0"], { TOOLWRIGHT_TOKEN: "short" })).toEqual([
    2,
    "",
    expect.stringContaining("at least 16"),
  ]);
  expect(start(["--group", "cargo"])).toEqual([2, "", expect.stringContaining("cargo")]);
  project.write("toolwright.yaml", "expose: [booking\nserver: airline\n");
  expect(start([])).toEqual([2, "", expect.stringContaining("toolwright.yaml")]);
});

test("started in a subfolder, it serves the project whose .mcp.json lists it", () => {
  const project = new Project();
  project.write(
    ".mcp.json",
    '{"mcpServers": {"airline": {"command": "toolwright", "args": ["serve"]}}}',
  );
  const start = (...words: string[]) =>
    spawnSync(BINARY, words, {
      cwd: join(project.folder, "tools/data"),
      env: project.env,
      encoding: "utf8",
    }).stderr;
  expect(start("serve")).toContain("airline offers 7 tools");
  expect(start("-C", ".", "serve")).toContain("offers 0 tools");
});
