#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);

// src/system/releases.ts
var PINNED_VERSIONS = {
  kind: "v0.33.0",
  kubectl: "v1.37.0",
  helm: "v4.2.0",
  k6: "v2.2.0"
};
var RELEASES = {
  kind: (version, { os, arch }) => {
    const url = `https://github.com/kubernetes-sigs/kind/releases/download/${version}/kind-${os}-${arch}`;
    return { url, checksumUrl: `${url}.sha256sum` };
  },
  kubectl: (version, { os, arch }) => {
    const url = `https://dl.k8s.io/release/${version}/bin/${os}/${arch}/kubectl`;
    return { url, checksumUrl: `${url}.sha256` };
  },
  helm: (version, { os, arch }) => {
    const url = `https://get.helm.sh/helm-${version}-${os}-${arch}.tar.gz`;
    return { url, checksumUrl: `${url}.sha256sum`, folder: `${os}-${arch}` };
  },
  k6: (version, { os, arch }) => {
    const base = `https://github.com/grafana/k6/releases/download/${version}`;
    const folder = `k6-${version}-${os === "darwin" ? "macos" : os}-${arch}`;
    const url = `${base}/${folder}.${os === "darwin" ? "zip" : "tar.gz"}`;
    return { url, checksumUrl: `${base}/k6-${version}-checksums.txt`, folder };
  }
};

export {
  PINNED_VERSIONS,
  RELEASES
};
