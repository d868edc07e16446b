# shellcheck shell=bash
# What the scripts here share: a folder outside the checkout, and a Maven repository that holds no earlier cog4j.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
repository=$scratch/repository
work="$scratch/with a space"
mkdir -p "$repository/org" "$work"
cp -R "$root/consumers" "$work"

# Other people's libraries are linked, so that they are not fetched again.
shopt -s nullglob extglob
for group in ~/.m2/repository/!(org) ~/.m2/repository/org/!(cog4j); do
  ln -s "$group" "$repository/${group#*/.m2/repository/}"
done
shopt -u nullglob

mvn() {
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    command mvn --batch-mode --no-transfer-progress -Dmaven.repo.local="$repository" "$@"
}

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# expect PATTERN COMMAND...: the command succeeds, and prints a line that matches.
expect() {
  "${@:2}" 2>&1 </dev/null | tee "$scratch/output"
  grep -Eq -- "$1" "$scratch/output" || fail "${*:2} did not print $1"
}

# Builds and installs the checkout with the given options, and unpacks its archive as $cog4j.
# It cleans first, because classes that another JDK compiled would pass for up to date.
build() {
  rm -f "$root"/target/cog4j-*.zip
  (cd "$root" && mvn -T 2 -Parchive "$@" clean install)
  unzip -q "$root"/target/cog4j-*.zip -d "$work"
  cog4j=$(echo "$work"/cog4j-*)
}

# Replaces the installed cog4j by one built with the given options from a clone, whose files must be the same bytes.
rebuild_from_clone() {
  local git=(git --git-dir="$scratch/origin.git" --work-tree="$root" -c user.name=CI -c user.email=ci@example.org) file
  # A snapshot, so that changes that are not yet committed are tested too.
  git init --quiet --bare "$scratch/origin.git"
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --no-gpg-sign --message Snapshot
  git clone --quiet "file://$scratch/origin.git" "$work/clone"
  mv "$repository/org/cog4j" "$scratch/first"
  (cd "$work/clone" && mvn --quiet -T 2 -Dquick "$@" install)
  for file in "$repository"/org/cog4j/*/*/!(*-tests).@(jar|pom); do
    cmp "$file" "$scratch/first/${file#*/org/cog4j/}" || fail "the build is not reproducible"
  done
}
