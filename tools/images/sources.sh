#!/bin/sh
# Prints the host's apt sources for its own release, leaving out other vendors' repositories.
set -eu

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --no-release-info --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | sort -u | grep -E " $release(-updates|-security)? main\$"
