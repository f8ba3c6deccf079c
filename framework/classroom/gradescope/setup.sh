#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. It puts Node beside itself, unless a fitting one is there.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/node/bin:$PATH"

fits() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

if ! fits; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  releases=https://nodejs.org/dist/latest-v22.x
  case "$(uname -m)" in aarch64 | arm64) processor=arm64 ;; *) processor=x64 ;; esac
  listed=$(curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep "linux-$processor\.tar\.gz$")
  archive=${listed##* }
  curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
  echo "$listed" | sha256sum --check
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components=1
  rm "$archive"
  hash -r
  fits
fi

# Gradescope's own PATH may differ from this one.
command -v node >node-path
