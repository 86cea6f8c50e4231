export type Tool = 'kind' | 'kubectl' | 'helm' | 'k6';

/** Docker is the one that cannot be downloaded. */
export type Requirement = Tool | 'docker';

/** For tools that are not on PATH. kubectl is that of kind's default node image. checksums.ts changes with these. */
export const PINNED_VERSIONS: Readonly<Record<Tool, string>> = {
  kind: 'v0.33.0',
  kubectl: 'v1.37.0',
  helm: 'v4.2.0',
  k6: 'v2.2.0',
};

export interface Platform {
  readonly os: 'linux' | 'darwin';
  readonly arch: 'amd64' | 'arm64';
}

export interface Release {
  readonly url: string;
  readonly checksumUrl: string;
  /** The folder of the archive that holds the program; absent when the download is the program itself. */
  readonly folder?: string;
}

/** Where each tool's makers publish it. */
export const RELEASES: Record<Tool, (version: string, platform: Platform) => Release> = {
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
    const folder = `k6-${version}-${os === 'darwin' ? 'macos' : os}-${arch}`;
    const url = `${base}/${folder}.${os === 'darwin' ? 'zip' : 'tar.gz'}`;
    return { url, checksumUrl: `${base}/k6-${version}-checksums.txt`, folder };
  },
};
