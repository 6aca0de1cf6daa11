#pragma once

#include "play/play_parts.h"
#include "shell/file_saver.h"

namespace linkleap {

class SolutionPlayer;

/// Play's menus and tool buttons.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(const PlayParts& play, SolutionPlayer& solution);

    void refresh(bool isAtHome, bool hasPreviousGame);
    void saveGame(const QString& path);
    /// Waits for a file that is being saved. False if that failed.
    bool finishSaving() { return saver_.finish(); }
    void returnToPrevious();
    void showRecords();
    /// Plays the code that has been copied, or else asks for one.
    void playCode();

signals:
    void homeToggled();
    void codeGiven(const QString& text);
    void notice(const QString& text);

private:
    /// An action that is enabled while a game is in view, and `isAllowed`.
    QAction* makeGameAction(const QString& text, const QString& icon, const QList<Shortcut>& shortcuts,
                            const std::function<void()>& triggered, std::function<bool()> isAllowed);
    // Each returns its tool buttons.
    QList<QAction*> makeGameMenu(QAction* restart);
    QList<QAction*> makeMoveMenu(QAction* restart);
    void askWhereToSave();
    void copyShareCode();
    void togglePause();

    const PlayParts& play_;
    LiveSession& session_;
    SolutionPlayer& solution_;
    FileSaver saver_;
    Question encoding_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    bool isAtHome_ = false;
    bool hasPreviousGame_ = false;
    QAction* home_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* shuffle_ = nullptr;
};

} // namespace linkleap
