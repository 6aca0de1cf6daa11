#pragma once

#include "design/analysis.h"
#include "designer/design_document.h"
#include "shell/background.h"

namespace linkleap {

/// Analyses the document afresh after every edit, off the GUI thread.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    LiveAnalysis(DesignDocument& document, Background& solver);

    /// Always of the board as it is now.
    const Analysis& result() const { return analysis_; }
    bool wasWonInPlay() const { return isWon_; }
    /// The board as it is now has been cleared in a test.
    void acceptWin();

signals:
    void changed();

private:
    void restart();
    void proceed();

    DesignDocument& document_;
    Background& solver_;
    Question question_;
    Analysis analysis_;
    /// Kept so that the proof comes back with the board on undo.
    DesignDocument::Snapshot lastWon_;
    bool isWon_ = false;
};

} // namespace linkleap
