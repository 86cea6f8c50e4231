// Takes the place of the toolkit's unzip-stream, which depends on code without a licence. Artifacts are read with yauzl.
export default {
  Extract() {
    throw new Error('Download artifacts with skipDecompress.');
  },
};
