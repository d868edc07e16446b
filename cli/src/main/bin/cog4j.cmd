@echo off
rem Runs cog4j from the jars in ..\lib. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "COG4J_JAVA=java"
if defined JAVA_HOME set "COG4J_JAVA=%JAVA_HOME:"=%\bin\java.exe"
"%COG4J_JAVA%" "@%~dp0java.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.cog4j.cli.Main %*
exit /b %ERRORLEVEL%
