import { markdownTable } from 'markdown-table';

export const percent = (share, decimals = 1) => `${(share * 100).toFixed(decimals)}%`;
export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

export function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function deviation(values) {
  const centre = mean(values);
  return Math.sqrt(values.reduce((total, value) => total + (value - centre) ** 2, 0) / (values.length - 1));
}

export function printTable(title, rows) {
  console.log(`\n${title}\n\n${markdownTable(rows.map((row) => row.map(String)))}`);
}
