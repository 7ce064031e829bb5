#!/bin/sh
# Double-click this on macOS or Linux: it finds Python, sets pnpress up, and opens the app.

# Where installers put Python. A double-click may not have them on its PATH.
usual="/opt/homebrew/bin:/usr/local/bin:/Library/Frameworks/Python.framework/Versions/Current/bin"
usual="$usual:/opt/local/bin:$HOME/.local/bin:$HOME/.pyenv/shims"

stop() {  # STATUS. The window may close when this ends, so it waits to be read.
  if [ -t 0 ]; then
    printf '\nPress Enter to close this window. '
    read -r _
  fi
  exit "$1"
}

# Without Apple's developer tools, the python3 beside xcode-select only offers to install them.
holds_apples_stub() {  # FOLDER
  [ -x "$1/xcode-select" ] && ! "$1/xcode-select" -p >/dev/null 2>&1
}

# The answer is 42, since a program that is not Python may well end with 0.
is_recent_python() {  # FILE
  [ -f "$1" ] && [ -x "$1" ] || return
  "$1" -c 'import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)' </dev/null >/dev/null 2>&1
  [ $? = 42 ]
}

find_python() {
  folders="$PATH:$usual:"
  while [ -n "$folders" ]; do
    folder=${folders%%:*}
    folders=${folders#*:}
    if holds_apples_stub "$folder"; then continue; fi
    for python in "$folder/python3" "$folder/python" "$folder"/python3.[1-9][0-9]; do
      if is_recent_python "$python"; then return 0; fi
    done
  done
  return 1
}

self=$0
while [ -L "$self" ]; do  # a link to this file, such as one on the desktop
  target=$(readlink "$self")
  case $target in /*) self=$target ;; *) self=$(dirname "$self")/$target ;; esac
done
here=$(dirname "$self")

if [ ! -f "$here/run.py" ]; then
  echo "pnpress can't start, because the rest of its files are not beside this one.

  1. If you opened this from inside a zip file, extract the whole zip first.
  2. Open the folder that this makes.
  3. Double-click \"Start pnpress.command\" there, and leave it in that folder."
  stop 1
fi

if ! find_python; then
  echo "pnpress needs Python 3.11 or later, which is free, and none was found on this computer.

On a Mac:
  1. Go to https://www.python.org/downloads/ and download Python for macOS.
  2. Open the file, and follow the installer's steps.
  3. Double-click \"Start pnpress.command\" again.

On Debian, Ubuntu or Mint:
  1. Open a terminal, and type: sudo apt install python3 python3-venv
  2. Start pnpress again. If you see this message again, your system's Python
     is too old: install a later one, such as python3.11 with python3.11-venv."
  stop 1
fi

"$python" "$here/run.py" app "$@"
status=$?
case $status in 0 | 130) exit "$status" ;; esac  # 130 is Ctrl-C
stop "$status"
