#pragma once

#include "designer/design_document.h"
#include "shell/file_saver.h"
#include "store/autosave.h"

namespace linkleap {

/// Saves and exports the design, and keeps a copy of it for the next start.
class DesignFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `owner`.
    DesignFiles(DesignDocument& document, QWidget* owner);

    static bool hasWorkToRecover();
    /// What would be recovered is so large that the program should not start with it.
    static bool isSlowToRecover();
    /// Brings back unsaved work or, failing that, the design that was last open. True if there was either.
    bool recover();
    /// Whether the design was recovered unsaved, and has not been on screen since.
    bool holdsUnseenWork() const { return isUnseen_; }
    void noteSeen() { isUnseen_ = false; }
    /// Leaves the recovered design in its file, so that another can take its place with no question.
    void keepForNextStart();

    /// Release 1.1 kept the pack being built apart from the design. Gives `open` such a pack, if there is
    /// one, and forgets it once `open` has returned true.
    bool recoverSeparatePack(const std::function<bool(Pack)>& open);

    /// What the window calls the design.
    QString title() const;
    /// The file that the design was imported from, whose name is offered when saving.
    void setSource(const QString& path) { source_ = path; }

    /// False if the design is a pack with an empty level. That level is then shown, with the reason.
    bool requireTilesOnEveryLevel();
    /// Each starts the writing, and is false if the user gave up.
    bool save();
    bool saveAs();
    /// Waits for what is being saved. False if the user gave up, or if writing failed and the user was told.
    bool mayDropChanges();
    /// As `mayDropChanges`, and then leaves no unsaved work to recover.
    bool prepareToClose();
    /// The next window recovers the design, saved or not. False if a save under way failed.
    bool prepareToReopen();

    static QString tooLargeForCode();
    void copyShareCode();
    /// A copy to send, which holds only what its boards show.
    void exportCopy();
    void exportPage();
    void exportPicture();
    void exportJudgeInput(std::optional<Pair> firstPair);

signals:
    void saved(const QString& path);
    void noticed(const QString& text);
    void failed(const QString& text);

private:
    QString askForPath(FileSaver::Prompt prompt);
    /// For a board or a pack, whichever the design is.
    QString askForOwnPath(const QString& caption, const QString& folder);
    void saveTo(const QString& path);
    void exportTo(const QString& path, std::function<QByteArray()> content, const QString& notice);
    void reopenLast(const QByteArray& stored);
    void keepForRecovery();

    DesignDocument& document_;
    QWidget* owner_;
    /// A design is kept in the first while it has unsaved changes, and otherwise in the second.
    Autosave autosave_;
    Autosave lastOpen_;
    FileSaver saver_;
    QString source_;
    bool isUnseen_ = false;
};

} // namespace linkleap
