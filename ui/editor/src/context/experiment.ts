import { useMemo } from "react";
import { create } from "zustand";
import type { ContextRequest, Listing, Loading, Scope } from "../api/types.gen";
import { useLibrary, useStore } from "../state";

interface Thrown<T> {
  /** Where the project has it. */
  from: T;
  to: T;
}

export interface Positions {
  listings: Listing;
  scopes: Scope;
  loadings: Loading;
}

type Switches = { [K in keyof Positions]: Record<string, Thrown<Positions[K]>> };

interface Experiment {
  window: number | null;
  used: string[];
  switches: Switches;
  groups: Thrown<string[]> | null;
}

const NOT_THROWN = { switches: { listings: {}, scopes: {}, loadings: {} }, groups: null };
const FRESH: Experiment = { window: null, used: [], ...NOT_THROWN };

/** What is being tried out. It outlasts a visit to an item, but not the project. */
export const useExperiment = create<Experiment>(() => FRESH);

useStore.subscribe(({ library }, before) => {
  if (library?.folder !== before.library?.folder) useExperiment.setState(FRESH);
  // Another host has other switches, which could then be neither seen nor thrown back.
  else if (library?.host !== before.library?.host) resetSwitches();
});

export function resetSwitches() {
  useExperiment.setState(NOT_THROWN);
}

export function throwSwitch<K extends keyof Positions>(
  kind: K,
  path: string,
  shown: Positions[K],
  to: Positions[K],
) {
  const { switches } = useExperiment.getState();
  const { [path]: earlier, ...others } = switches[kind];
  const from = earlier?.from ?? shown;
  const thrown = from === to ? others : { ...others, [path]: { from, to } };
  useExperiment.setState({ switches: { ...switches, [kind]: thrown } });
}

export function exposeGroups(shown: string[], to: string[]) {
  const from = useExperiment.getState().groups?.from ?? shown;
  const isBack = from.length === to.length && from.every((group) => to.includes(group));
  useExperiment.setState({ groups: isBack ? null : { from, to } });
}

export function setUsed(path: string, isUsed: boolean) {
  const others = useExperiment.getState().used.filter((one) => one !== path);
  useExperiment.setState({ used: isUsed ? [...others, path] : others });
}

/** The experiment as the engine takes it, without the items that have gone meanwhile. */
export function useContextRequest(): ContextRequest {
  const { items } = useLibrary();
  const { window, used, switches, groups } = useExperiment();
  const paths = useMemo(() => new Set(items.map(({ path }) => path)), [items]);
  const positions = <T>(thrown: Record<string, Thrown<T>>) =>
    Object.fromEntries(
      Object.entries(thrown).flatMap(([path, { to }]) => (paths.has(path) ? [[path, to]] : [])),
    );
  return {
    window,
    used: used.filter((path) => paths.has(path)),
    what_if: {
      listings: positions(switches.listings),
      scopes: positions(switches.scopes),
      loadings: positions(switches.loadings),
      groups: groups?.to ?? null,
    },
  };
}
