#pragma once

#include "knight/measure/piece_study.h"
#include "knight/strip_controls.h"

namespace linkleap {

class PieceChooser;

/// Says what the map shows, gives a table of each piece's measures, and chooses the map and the rival.
class MeasureStrip : public CaptionStrip {
    Q_OBJECT

public:
    explicit MeasureStrip(PieceStudy& study);

private:
    void refresh();
    /// Shows the table, and returns it.
    QString showTable();
    /// One for each of the table's columns.
    QStringList measuresOf(const Measures& measured) const;

    QString explanation() const;
    static QString explainRegions(const Profile& profile);
    QString explainDistance(const Reach& reach) const;
    QString explainComparison(const Comparison& comparison) const;

    PieceStudy& study_;
    QLabel* table_;
    QPushButton* chessboard_;
    PieceChooser* chooser_;
    QWidget* rivalControls_;
    QButtonGroup mapChoices_;
    QWidget* maps_;
};

} // namespace linkleap
