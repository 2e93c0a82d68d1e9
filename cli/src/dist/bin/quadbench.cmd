@echo off
rem Starts quadbench on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS adds JVM options.
setlocal
set "QUADBENCH_JAVA=java"
if defined JAVA_HOME set "QUADBENCH_JAVA=%JAVA_HOME%\bin\java"
"%QUADBENCH_JAVA%" "@%~dp0..\lib\jvm.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.quadbench.cli.Main %*
exit /b %ERRORLEVEL%
