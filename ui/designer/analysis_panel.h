#pragma once

#include "designer/design_canvas.h"
#include "designer/live_analysis.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace linkleap {

/// The counts, the verdict with its reason, and the fix for odd counts.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(const DesignCanvas& canvas, const LiveAnalysis& analysis, QAction* fixOddCounts);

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
    Finding finding() const;
    Finding obstacle() const;
    QString difficulty() const;

    const DesignCanvas& canvas_;
    const LiveAnalysis& analysis_;
    QLabel* verdict_;
    QLabel* detail_;
    QLabel* counts_;
    QPushButton* fix_;
    QColor colour_;
    /// Most answers come at once, and "Checking" would only flicker before them.
    QTimer patience_;
};

} // namespace linkleap
