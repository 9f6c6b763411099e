@echo off
rem Double-click to start Tilesight on Windows.
setlocal
title Tilesight
pushd "%~dp0"
if not exist scripts\launch.py goto zipped

rem The very newest Python lacks some packages, so it comes late. Windows' own "python" only points to the Store.
call :try py -3.13 || call :try py -3.12 || call :try py -3.11 || call :try py -3 || call :try python || goto no_python
%PYTHON% -m scripts.launch %* && exit /b 0
goto failed

:try
set "PYTHON=%*"
call %PYTHON% -c "import sys, ensurepip, sqlite3; sys.exit(sys.version_info < (3, 11))" >nul 2>nul <nul
exit /b %errorlevel%

:no_python
chcp 65001 >nul
type scripts\get-python.txt
start "" "https://www.python.org/downloads/"

:failed
pause
exit /b 1

:zipped
chcp 65001 >nul
echo Unzip the whole folder first: right-click the zip file and choose Extract All.
echo 请先解压整个文件夹：右键点击压缩包，选择“全部解压缩”.
echo 請先解壓縮整個資料夾：在壓縮檔上按右鍵，選擇「解壓縮全部」.
pause
exit /b 1
