; Installs Ferz for one user, so it needs no administrator.
; tools/build_windows.sh defines FOLDER, DELETIONS, ICON, VERSION and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ferz"

Name Ferz
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ferz"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "Ferz ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ferz.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString GamesStay ${LANG_ENGLISH} "Ferz will be removed. Your games, settings and progress stay."
LangString GamesStay ${LANG_RUSSIAN} "Ferz будет удалён. Ваши партии, настройки и успехи сохранятся."
LangString GamesStay ${LANG_GERMAN} "Ferz wird entfernt. Partien, Einstellungen und Fortschritte bleiben erhalten."
LangString GamesStay ${LANG_SPANISH} "Ferz se desinstalará. Las partidas, los ajustes y el progreso se conservan."
LangString GameFile ${LANG_ENGLISH} "Chess games"
LangString GameFile ${LANG_RUSSIAN} "Шахматные партии"
LangString GameFile ${LANG_GERMAN} "Schachpartien"
LangString GameFile ${LANG_SPANISH} "Partidas de ajedrez"
LangString CloseFirst ${LANG_ENGLISH} "Ferz is running. Close it, and then press Retry."
LangString CloseFirst ${LANG_RUSSIAN} "Ferz запущен. Закройте его и нажмите «Повтор»."
LangString CloseFirst ${LANG_GERMAN} "Ferz läuft noch. Bitte schließen und dann auf „Wiederholen“ klicken."
LangString CloseFirst ${LANG_SPANISH} "Ferz está abierto. Ciérrelo y pulse «Reintentar»."

; Windows neither deletes nor replaces a program that runs, and does not let it be opened to write.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed ferz.exe
    !insertmacro WaitUntilClosed ferz-engine.exe
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Ferz.lnk" "$INSTDIR\ferz.exe"

    WriteRegStr HKCU "${CLASSES}\Ferz.pgn" "" "$(GameFile)"
    WriteRegStr HKCU "${CLASSES}\Ferz.pgn\DefaultIcon" "" "$INSTDIR\ferz.exe,0"
    WriteRegStr HKCU "${CLASSES}\Ferz.pgn\shell\open\command" "" '"$INSTDIR\ferz.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "Ferz.pgn" ""
    ; Another chess program keeps the file type, and Ferz is offered under "Open with".
    ReadRegStr $0 HKCR ".pgn" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.pgn" "" "Ferz.pgn"
    ${EndIf}
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Ferz
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\ferz.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed ferz.exe
    !insertmacro WaitUntilClosed ferz-engine.exe
    ; File by file, for the player may have chosen a folder that holds other things.
    !include "${DELETIONS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\fonts"
    RMDir "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ferz.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.pgn" ""
    ${If} $0 == "Ferz.pgn"
        DeleteRegValue HKCU "${CLASSES}\.pgn" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "Ferz.pgn"
    DeleteRegKey HKCU "${CLASSES}\Ferz.pgn"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro AnnounceFileTypes
SectionEnd
