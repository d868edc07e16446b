@echo off
rem Runs cog4j from the jars in ..\lib. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "COG4J_JAVA=java.exe"
if not defined JAVA_HOME goto run
set "COG4J_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%COG4J_JAVA%" goto run
echo cog4j: Java 17 or later is needed, but JAVA_HOME has no bin\java.exe 1>&2
exit /b 1

:run
"%COG4J_JAVA%" "@%~dp0java.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.cog4j.cli.Main %*
exit /b %ERRORLEVEL%
