; Installs for one user, with no administrator. It needs VERSION, FILES (the folder to install), REMOVALS (commands
; that delete just those files) and OUTPUT.
Target amd64-unicode
!include MUI2.nsh

Name Linkleap
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Linkleap"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Linkleap"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Linkleap
VIAddVersionKey /LANG=0 FileDescription "Linkleap installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"

!define MUI_ICON "..\..\resources\windows\linkleap.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\linkleap.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Words NAME ENGLISH CHINESE
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend
!insertmacro Words linkup "Linkleap board" "Linkleap 棋盘"
!insertmacro Words linkpack "Linkleap pack" "Linkleap 关卡包"
!insertmacro Words linkgame "Linkleap saved game" "Linkleap 棋局"
!insertmacro Words linkscene "Linkleap knight scene" "Linkleap 跳马场景"
!insertmacro Words StillOpen "Linkleap is open. Close it, and try again." "Linkleap 正在运行。请先关闭它，再重试。"

!macro EachFileType ACTION
    !insertmacro ${ACTION} linkup
    !insertmacro ${ACTION} linkpack
    !insertmacro ${ACTION} linkgame
    !insertmacro ${ACTION} linkscene
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; the file types have changed
!macroend

!macro Register SUFFIX
    WriteRegStr HKCU "Software\Classes\.${SUFFIX}" "" "Linkleap.${SUFFIX}"
    WriteRegStr HKCU "Software\Classes\Linkleap.${SUFFIX}" "" "$(${SUFFIX})"
    WriteRegStr HKCU "Software\Classes\Linkleap.${SUFFIX}\DefaultIcon" "" "$INSTDIR\linkleap.exe,0"
    WriteRegStr HKCU "Software\Classes\Linkleap.${SUFFIX}\shell\open\command" "" '"$INSTDIR\linkleap.exe" "%1"'
!macroend

!macro Unregister SUFFIX
    DeleteRegKey HKCU "Software\Classes\.${SUFFIX}"
    DeleteRegKey HKCU "Software\Classes\Linkleap.${SUFFIX}"
!macroend

; A running program's file cannot be opened for writing. Going on would leave half of each version.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\linkleap.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\linkleap.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro RequireClosed
    ; The version that is there knows its own files. Only a folder that holds Linkleap has its uninstaller.
    ${If} ${FileExists} "$INSTDIR\uninstall-linkleap.exe"
        ExecWait '"$INSTDIR\uninstall-linkleap.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall-linkleap.exe"
    SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so where files are first offered
    CreateShortcut "$SMPROGRAMS\Linkleap.lnk" "$INSTDIR\linkleap.exe"
    !insertmacro EachFileType Register
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Linkleap
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\linkleap.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-linkleap.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Games, records and settings are elsewhere, and a file that the user saved in this folder stays too.
Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-linkleap.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Linkleap.lnk"
    !insertmacro EachFileType Unregister
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
