/** One line of the benchmark's table. */
export interface Measurement {
  what: string;
  target: string;
  measured: string;
  holds: boolean;
}
