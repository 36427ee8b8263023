@echo off
rem Starts Glyphscope from a checkout on Windows: finds a JDK 25, builds if anything has changed, then runs the JVM.
rem With delayed expansion, which a user may have turned on, an exclamation mark in an argument would be lost.
setlocal EnableExtensions DisableDelayedExpansion
set "root=%~dp0"
set "jar=%root%target\app\glyphscope.jar"
set "jdk="

call :try "%JAVA_HOME%"
for /d %%j in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*" "%USERPROFILE%\.jdks\*") do call :try "%%~j"
for %%j in (javac.exe) do if not "%%~$PATH:j"=="" call :try "%%~dp$PATH:j.."
if not defined jdk (
    echo glyphscope: no x64 JDK 25 was found. Install one ^(winget install --architecture x64 EclipseAdoptium.Temurin.25.JDK^), or set JAVA_HOME to it. 1>&2
    exit /b 2
)

rem The listing holds each source file's size and time, so it differs from the last build's after any change.
set "built=%root%target\app\built.txt"
set "listing=%TEMP%\glyphscope-%RANDOM%%RANDOM%.txt"
call :list >"%listing%"
fc /b "%listing%" "%built%" >nul 2>&1
if errorlevel 1 call :build
set "failed=%errorlevel%"
del "%listing%"
if not "%failed%"=="0" exit /b 2

"%jdk%\bin\java.exe" "@%root%src\main\launcher\jvm.options" -jar "%jar%" %*
exit /b %errorlevel%

:try
if defined jdk exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
set "JAVA_VERSION=0"
set "OS_ARCH="
for /f "usebackq tokens=1,2 delims==" %%a in ("%~1\release") do (
    if "%%a"=="JAVA_VERSION" set "JAVA_VERSION=%%~b"
    if "%%a"=="OS_ARCH" set "OS_ARCH=%%~b"
)
rem JavaFX has no build for Windows on Arm, where an x64 JDK runs by emulation.
if "%OS_ARCH%"=="aarch64" exit /b 0
for /f "delims=.-+" %%v in ("%JAVA_VERSION%") do if %%v geq 25 set "jdk=%~1"
exit /b 0

:list
for /r "%root%src\main" %%f in (*) do echo "%%f" %%~zf %%~tf
for /r "%root%resources" %%f in (*) do echo "%%f" %%~zf %%~tf
for /r "%root%docs" %%f in (*) do echo "%%f" %%~zf %%~tf
for %%f in ("%root%pom.xml" "%root%README.md") do echo "%%~f" %%~zf %%~tf
exit /b 0

:build
echo glyphscope: building, which takes a minute the first time... 1>&2
set "JAVA_HOME=%jdk%"
rem Maven's own libraries would warn on a JDK 25, and end even a quiet build with an escape code.
set "MAVEN_OPTS=%MAVEN_OPTS% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djansi.noreset=true"
call mvn -B -q -f "%root%pom.xml" -Dmaven.test.skip package 1>&2
if errorlevel 1 (
    echo glyphscope: the build failed. It needs Maven on the PATH: see https://maven.apache.org/install.html. 1>&2
    exit /b 2
)
copy /y "%listing%" "%built%" >nul
exit /b 0
