import Papa from 'papaparse';
import { useEffect, useState } from 'react';

const PEEK_BYTES = 64 * 1024;
const MAX_LENGTH = 40;

function clip(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

function examplesIn(text: string, columns: string[]): Map<string, string> {
  const { data } = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy', preview: 60 });
  const top = data.findIndex(
    (cells) => cells.filter((cell, index) => cell.trim() === columns[index]).length > 1,
  );
  const rows = top < 0 ? [] : data.slice(top + 1);
  const firstIn = (index: number): string =>
    rows.map((cells) => cells[index]?.trim()).find(Boolean) ?? '';
  return new Map(columns.map((column, index) => [column, clip(firstIn(index))]));
}

/** A value from each column of a CSV file, to tell them apart by. A workbook gives none. */
export function useExamples(file: File, columns: string[]): Map<string, string> {
  const [text, setText] = useState('');
  useEffect(() => {
    file
      .slice(0, PEEK_BYTES)
      .text()
      .then(setText, () => setText(''));
  }, [file]);
  return examplesIn(text, columns);
}
