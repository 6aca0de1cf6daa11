#pragma once

#include "designer/canvas/design_canvas.h"
#include "designer/live_analysis.h"
#include "shell/stale_timer.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace linkleap {

/// The counts, the verdict with its reason, the solutions, and the fix for odd counts.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    /// It marks the first moves that lose on `canvas`.
    AnalysisPanel(DesignCanvas& canvas, const LiveAnalysis& analysis, QAction* fixOddCounts);

    /// What Fix Odd Counts does to a board with these odd counts, as a sentence.
    static QString describeFix(const OddCounts& odd);

    /// The verdict in a word or two.
    QString title() const;
    QColor colour() const { return colour_; }

signals:
    void findingShown();
    void solutionWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Finding {
        QColor Theme::*colour;
        QString title;
        QString detail;
    };

    void showCounts();
    void showFinding();
    void showSurvey();
    Finding finding() const;
    Finding obstacle() const;
    QString difficulty() const;
    QString solutions() const;

    DesignCanvas& canvas_;
    const LiveAnalysis& analysis_;
    QLabel* verdict_;
    QLabel* detail_;
    QLabel* survey_;
    QCheckBox* losing_;
    QToolButton* solution_;
    QLabel* counts_;
    QPushButton* fix_;
    QColor colour_;
    /// Most answers come at once, and "Checking" would only flicker before them.
    StaleTimer staleTimer_{[this] { showFinding(); }};
};

} // namespace linkleap
