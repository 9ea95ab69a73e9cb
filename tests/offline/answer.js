// Gives each line of its input to offlineFetch, and prints the reply as a line.

import { createInterface } from "node:readline";

const { offlineFetch } = await import(process.argv[2]);
const fetchOffline = offlineFetch();
for await (const line of createInterface({ input: process.stdin })) {
  const { url, ...options } = JSON.parse(line);
  const response = await fetchOffline(url, options);
  const [type, allow] = ["Content-Type", "Allow"].map((name) => response.headers.get(name));
  console.log(
    JSON.stringify({ status: response.status, type, allow, text: await response.text() }),
  );
}
