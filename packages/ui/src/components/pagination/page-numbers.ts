/** The first page, the last and those around the current one, with `null` for each gap. */
export function pageNumbers(page: number, pageCount: number): (number | null)[] {
  const centre = Math.min(Math.max(page, 3), pageCount - 2);
  const shown = [...new Set([1, centre - 1, centre, centre + 1, pageCount])].filter(
    (each) => each >= 1 && each <= pageCount,
  );
  return shown.flatMap((each, index) => (each - (shown[index - 1] ?? 0) > 1 ? [null, each] : each));
}
