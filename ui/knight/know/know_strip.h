#pragma once

#include "knight/canvas/caption_strip.h"
#include "knight/know/piece_study.h"

class QPushButton;

namespace linkleap {

class PieceChooser;

/// Says what the map shows, gives a table of each piece's measures, and chooses the map and the rival.
class KnowStrip : public CaptionStrip {
    Q_OBJECT

public:
    explicit KnowStrip(PieceStudy& study);

    QString table() const override;

private:
    QWidget* makeMapButtons();
    QWidget* makeRivalControls();
    void refresh();
    void showTable();
    /// One for each of the table's columns.
    QStringList measuresOf(const ProfileFinder& finder) const;

    /// Each is nothing until what it speaks of has been measured.
    QString explanation() const;
    QString explainMobility(const Profile& profile) const;
    static QString explainRegions(const Profile& profile);
    QString explainDistance(const Reach& reach) const;
    QString explainComparison(const Comparison& comparison) const;

    PieceStudy& study_;
    QLabel* table_;
    QPushButton* chessboard_;
    PieceChooser* chooser_;
    QWidget* rivalControls_;
    QWidget* maps_;
};

} // namespace linkleap
