@echo off
rem Starts quadbench on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS adds JVM options.
setlocal
set "QUADBENCH_JAVA=java"
rem JAVA_HOME is often set with quotes in it. A missing variable has no text to take them from.
if not defined JAVA_HOME goto codepage
set "QUADBENCH_JAVA=%JAVA_HOME:"=%\bin\java"

:codepage
rem All output is UTF-8. The code page belongs to the console, so it is put back afterwards.
rem chcp would swallow the standard input, so it gets none.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "QUADBENCH_PAGE=%%p"
chcp 65001 <nul >nul
"%QUADBENCH_JAVA%" "@%~dp0..\lib\jvm.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.quadbench.cli.Main %*
set "QUADBENCH_STATUS=%ERRORLEVEL%"
if defined QUADBENCH_PAGE chcp %QUADBENCH_PAGE% <nul >nul
exit /b %QUADBENCH_STATUS%
