import { useState } from "react";
import { type CallError, call, callInOrder } from "../../api/transport";
import { asCallError, openDialog, reported } from "../../state";

interface Listing {
  busy?: boolean;
  names?: string[];
  error?: CallError;
}

/** Listing starts or contacts the server, so it waits for `list`, which asks for trust first. */
export function useServerTools(server: string) {
  const [listing, setListing] = useState<Listing>({});

  function ask() {
    setListing({ busy: true });
    call("server_tools", { server }).then(
      (names) => setListing({ names }),
      (cause) => setListing({ error: asCallError(cause) }),
    );
  }

  async function askOnceTrusted() {
    const { trusted } = await callInOrder("trust", {});
    if (trusted) ask();
    else openDialog({ kind: "trust", onTrusted: ask });
  }

  return { ...listing, list: () => reported(askOnceTrusted()) };
}
