import { commands } from "./commands.ts";
import { parseOptions, UsageError } from "./options.ts";
import { painterFor } from "./terminal.ts";

// A reader such as `head` may leave before we have written everything.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  const options = parseOptions(process.argv.slice(2));
  process.exitCode = (await commands[options.command](options)) ? 0 : 1;
} catch (error) {
  const paint = painterFor(process.stderr);
  const advice = error instanceof UsageError ? "\nTry objc-lens --help." : "";
  process.stderr.write(`${paint("objc-lens:", "bold", "red")} ${paint((error as Error).message)}${advice}\n`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
