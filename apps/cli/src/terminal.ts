/** Prints where things are, as a table. Its last line tells people and scripts that all is ready. */
export function announce(heading: string, rows: Record<string, string | undefined>): void {
  const width = Math.max(...Object.keys(rows).map((label) => label.length));
  const lines = Object.entries(rows).flatMap(([label, value]) =>
    value ? [`  ${label.padEnd(width)}   ${value}`] : [],
  );
  console.log(['', heading, '', ...lines, '', 'Ready. Press Ctrl+C to stop.'].join('\n'));
}

/** On a terminal each line replaces the one before; in a log they follow one another. */
export function showProgress(text: string): void {
  const { stdout } = process;
  if (stdout.isTTY) stdout.write(`\u001b[2K  ${text.slice(0, stdout.columns - 3)}\r`);
  else console.log(`  ${text}`);
}
