export * from './analysis/judge';
