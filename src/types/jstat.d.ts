declare module 'jstat' {
  const jStat: {
    studentt: { inv(probability: number, degrees: number): number };
    normal: { inv(probability: number, mean: number, deviation: number): number };
  };
  export default jStat;
}
