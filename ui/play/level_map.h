#pragma once

#include <QDialog>

#include <vector>

class QScrollArea;

namespace linkleap {

class CampaignProgress;
class LevelCard;
class Records;

/// The campaign's chapters, with a card for each level. Choosing an open level accepts the dialog.
class LevelMap : public QDialog {
    Q_OBJECT

public:
    LevelMap(const Records& records, QWidget* parent);

signals:
    void levelChosen(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static QLayout* makeHeader(const CampaignProgress& progress);
    QWidget* makeChapters(const CampaignProgress& progress);
    QLayout* makeFooter();
    void moveTo(int level);

    QScrollArea* scroller_;
    std::vector<LevelCard*> cards_;
    int current_ = 0;
};

/// Three stars in a row, each `side` square, of which the first `earned` are gold.
QPixmap starsPicture(int earned, int side, double devicePixelRatio);

} // namespace linkleap
