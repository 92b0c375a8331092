#!/bin/sh
# Double-click this on a Mac. It finds a Python, and starts Stolek with run.py.

fail() {
    printf '\n%s\n' "$@" "Okno zavřete klávesou Enter. / Press Enter to close."
    read -r _
    exit 1
}

will_do() {
    # Without Xcode's tools, Apple's python3 only opens a window that offers them. With them, it is 3.9.
    if [ "$1" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ]; then
        return 1
    fi
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

here=$(dirname -- "$0")
if [ ! -f "$here/run.py" ]; then
    fail "Vedle tohoto souboru chybí zbytek Stolku. Rozbalte celý archiv ZIP
a spusťte Stolek.command ve složce, která tím vznikne." \
        "The rest of Stolek is not beside this file. Extract the whole ZIP archive,
and start Stolek.command in the folder that this makes."
fi

# After PATH come the folders of python.org, Homebrew, MacPorts, uv and pyenv, which Finder may not know.
folders="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
folders="$folders:/opt/local/bin:$HOME/.local/bin:$HOME/.pyenv/shims"
python=
while [ -n "$folders" ] && [ -z "$python" ]; do
    folder=${folders%%:*}
    folders=${folders#"$folder"}
    folders=${folders#:}
    for candidate in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
        if will_do "$candidate"; then
            python=$candidate
            break
        fi
    done
done

if [ -z "$python" ]; then
    fail "Stolek potřebuje Python 3.11 nebo novější, a ten v tomto počítači není. Je zdarma:
  1. Otevřete https://www.python.org/downloads/ a stáhněte Python pro macOS.
  2. Stažený soubor otevřete a Python nainstalujte.
  3. Znovu poklepejte na Stolek.command." \
        "Stolek needs Python 3.11 or newer, and this computer has none. It is free:
  1. Open https://www.python.org/downloads/ and download Python for macOS.
  2. Open the downloaded file, and install Python.
  3. Double-click Stolek.command again."
fi

"$python" "$here/run.py" "$@" ||
    fail "Stolek skončil chybou. Příčina je napsaná výše." "Stolek stopped with an error. The cause is above."
