#pragma once

#include "knight/activity.h"
#include "knight/tour/tour_player.h"

class QCheckBox;

namespace linkleap {

/// The kind of tour and how it is drawn, the ways in and out for a tour, and how many the board has.
class TourPanel : public QWidget {
    Q_OBJECT

public:
    TourPanel(const ActivityContext& context, const TourGuide& guide, TourPlayer& player);

    /// For the menu. They work only while it is active.
    const QList<QAction*>& commands() const { return commands_; }
    void setActive(bool active);
    bool showsLinesOnly() const;

signals:
    void linesOnlyChanged();
    void matrixPasted(const linkleap::TourMatrix& matrix);

private:
    void makeCommands();
    /// The player's, or else the one in hand once it has every square.
    std::shared_ptr<const WholeTour> tourOnShow() const;
    void refresh();
    QString countText() const;
    void copyMatrix();
    void pasteMatrix();
    void makePuzzle();

    SceneDocument& document_;
    Background& solver_;
    const TourGuide& guide_;
    TourPlayer& player_;
    bool isActive_ = false;
    QAction* symmetric_ = nullptr;
    QAction* another_ = nullptr;
    QAction* linesOnly_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* puzzle_ = nullptr;
    QList<QAction*> commands_;
    QCheckBox* closed_;
    QLabel* count_;
    Question clipboard_;
};

} // namespace linkleap
