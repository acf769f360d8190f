// Written by `uxhooks install`. `uxhooks uninstall` removes it.
import { execFile } from "node:child_process";

export const Uxhooks = async ({ client, directory }) => {
  const briefings = new Map();
  const interrupted = new Set();

  // Resolves to nothing where uxhooks is missing or fails.
  const ask = (event, session_id, fields) =>
    new Promise((resolve) => {
      const child = execFile("uxhooks-hook", ["agent", "opencode", event], { timeout: 30000 }, (error, output) =>
        resolve(error ? "" : output.trim()),
      );
      child.stdin?.on("error", () => {}).end(JSON.stringify({ session_id, cwd: directory, ...fields }));
    }).catch(() => "");

  return {
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      if (!briefings.has(sessionID)) briefings.set(sessionID, ask("start", sessionID));
      const text = await briefings.get(sessionID);
      if (text) system.push(text);
    },

    "tool.execute.after": async ({ tool, sessionID, args }, result) => {
      if (!/^(read|write|edit|multiedit|patch|apply_patch)$/.test(tool)) return;
      const text = await ask(tool === "read" ? "before-edit" : "edit", sessionID, { tool_name: tool, tool_input: args });
      if (text) result.output += `\n\n${text}`;
    },

    event: async ({ event: { type, properties } }) => {
      const id = properties?.sessionID;
      if (type === "session.error") interrupted.add(id);
      if (type !== "session.idle" || interrupted.delete(id)) return;
      const text = await ask("stop", id);
      if (text) await client.session.promptAsync({ path: { id }, body: { parts: [{ type: "text", text }] } });
    },
  };
};
