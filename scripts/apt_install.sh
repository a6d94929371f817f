#!/bin/sh
# Installs Debian packages; fails where there is no apt, or no right to use it without a password.
set -e
command -v apt-get >/dev/null
[ "$(id -u)" = 0 ] && sudo="" || sudo="sudo -n"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
