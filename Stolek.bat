@echo off
rem Double-click this on Windows. It finds a Python, and starts Stolek with run.py.
rem The file is UTF-8 with CRLF. Letters beyond ASCII come only after chcp, and after the last jump.
setlocal EnableExtensions DisableDelayedExpansion
title Stolek
set "HERE=%~dp0"
set "PYTHON="
set "TROUBLE=zip"
if not exist "%HERE%run.py" goto explain

rem The Microsoft Store's stand-in for Python fails the trial, as does an old or a 32-bit Python.
set "TRIAL=import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)"
call :try py -3
call :try python
call :try python3
rem The installers' own folders, for a Python that is not on PATH.
set "PARENT=%LocalAppData%\Programs\Python"
call :search_parent
set "PARENT=%LocalAppData%\Python"
call :search_parent
set "PARENT=%ProgramFiles%"
call :search_parent
set "TROUBLE=python"
if not defined PYTHON goto explain

set "TROUBLE=error"
%PYTHON% "%HERE%run.py" %*
if "%errorlevel%"=="0" exit /b 0
goto explain

:search_parent
if not exist "%PARENT%" exit /b
pushd "%PARENT%"
for /d %%D in (Python3* pythoncore-3*) do call :try_folder "%%D"
popd
exit /b

:try_folder
if defined PYTHON exit /b
"%PARENT%\%~1\python.exe" -c "%TRIAL%" <nul >nul 2>&1
if "%errorlevel%"=="0" set PYTHON="%PARENT%\%~1\python.exe"
exit /b

:try
if defined PYTHON exit /b
rem With call, since pyenv's python is itself a batch file.
call %* -c "%TRIAL%" <nul >nul 2>&1
if "%errorlevel%"=="0" set "PYTHON=%*"
exit /b

:explain
chcp 65001 >nul
echo.
if %TROUBLE%==zip (
    echo Vedle tohoto souboru chybí zbytek Stolku. Nejspíš ho spouštíte přímo z archivu ZIP.
    echo Klikněte na archiv pravým tlačítkem, zvolte Extrahovat vše a spusťte Stolek.bat v nové složce.
    echo.
    echo The rest of Stolek is not beside this file. It was probably started inside the ZIP archive.
    echo Right-click the archive, choose Extract All, and start Stolek.bat in the new folder.
)
if %TROUBLE%==python (
    echo Stolek potřebuje 64bitový Python 3.11 nebo novější, a ten v tomto počítači není. Je zdarma:
    echo   1. Otevřete https://www.python.org/downloads/ a stáhněte Python pro Windows.
    echo   2. Stažený soubor otevřete a Python nainstalujte.
    echo   3. Znovu poklepejte na Stolek.bat.
    echo.
    echo Stolek needs a 64-bit Python 3.11 or newer, and this computer has none. It is free:
    echo   1. Open https://www.python.org/downloads/ and download Python for Windows.
    echo   2. Open the downloaded file, and install Python.
    echo   3. Double-click Stolek.bat again.
)
if %TROUBLE%==error (
    echo Stolek skončil chybou. Příčina je napsaná výše.
    echo Stolek stopped with an error. The cause is above.
)
echo.
echo Okno zavřete libovolnou klávesou. / Press any key to close.
pause >nul
exit /b 1
