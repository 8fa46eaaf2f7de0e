import { useEffect, useState } from "react";
import { readSession, writeSession } from "../support/session";
import type { Query } from "./filters";

const QUERY_KEY = "gallery-query";

/**
 * Holds the search and filters in session storage, so that they survive a visit to another page.
 */
export function useQuery() {
  const [query, setQuery] = useState(() => readSession<Query>(QUERY_KEY) ?? {});
  useEffect(() => writeSession(QUERY_KEY, query), [query]);
  return [query, setQuery] as const;
}
