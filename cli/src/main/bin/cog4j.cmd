@echo off
rem Runs cog4j from the jars in ..\lib. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "COG4J_JAVA="
for %%j in (java.exe) do set "COG4J_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "COG4J_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%COG4J_JAVA%" (
  echo cog4j: Java 17 or later is needed, but was not found; install it or set JAVA_HOME 1>&2
  exit /b 1
)
"%COG4J_JAVA%" "@%~dp0java.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.cog4j.cli.Main %*
exit /b %ERRORLEVEL%
