@echo off
rem Double-click this on Windows: it finds Python, sets pnpress up, and opens the app.
rem Every path is quoted and none is in a block, since a folder's name may hold any punctuation.
setlocal EnableExtensions DisableDelayedExpansion
title pnpress
set "STATUS=1"
if not exist "%~dp0run.py" goto not_extracted

set "FOUND="
set "CANDIDATE=py.exe"
set "VERSION=-3"
call :try
set "VERSION="
set "CANDIDATE=python.exe"
call :try
set "CANDIDATE=python3.exe"
call :try

rem Python's installers leave it off the PATH unless they are asked.
set "PLACE=%LocalAppData%\Programs\Python\Python3"
call :try_versions
set "PLACE=%LocalAppData%\Python\pythoncore-3."
call :try_versions
set "PLACE=%ProgramFiles%\Python3"
call :try_versions
set "PLACE=%SystemDrive%\Python3"
call :try_versions
set "CANDIDATE=%UserProfile%\miniconda3\python.exe"
call :try
set "CANDIDATE=%UserProfile%\anaconda3\python.exe"
call :try
if not defined FOUND goto no_python

"%FOUND%" %FOUND_VERSION% "%~dp0run.py" app %*
set "STATUS=%errorlevel%"
if "%STATUS%"=="0" exit /b 0
rem 130 is Ctrl-C.
if "%STATUS%"=="130" exit /b 130
goto stop

:try_versions
if defined FOUND goto :eof
rem Such as Python312, Python312-arm64 and pythoncore-3.14-64, from the oldest that will do.
for /l %%N in (11,1,29) do call :try_version %%N
goto :eof

:try_version
for %%S in ("" "-64" "-arm64" "-32") do call :try_folder %1%%~S
goto :eof

:try_folder
set "CANDIDATE=%PLACE%%1\python.exe"
if exist "%CANDIDATE%" call :try
goto :eof

:try
rem The answer is 42, which neither an older Python nor the Microsoft Store's stand-in gives.
if defined FOUND goto :eof
"%CANDIDATE%" %VERSION% -c "import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)" <nul >nul 2>nul
if not "%errorlevel%"=="42" goto :eof
set "FOUND=%CANDIDATE%"
set "FOUND_VERSION=%VERSION%"
goto :eof

:not_extracted
echo pnpress can't start, because the rest of its files are not beside this one.
echo That happens when it is opened from inside a zip file.
echo.
echo   1. Right-click the zip file, choose "Extract All", and then "Extract".
echo   2. Open the folder that this makes.
echo   3. Double-click "Start pnpress" there, and leave it in that folder.
goto stop

:no_python
echo pnpress needs Python 3.11 or later, which is free, and none was found on this computer.
echo.
echo   1. Go to https://www.python.org/downloads/ and download Python for Windows.
echo   2. Open the file, and follow the installer's steps.
echo      If it offers to add Python to PATH, say yes.
echo   3. Double-click "Start pnpress" again.
goto stop

:stop
echo.
pause
exit /b %STATUS%
