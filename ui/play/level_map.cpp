#include "play/level_map.h"

#include "play/campaign.h"
#include "play/level_card.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>
#include <numbers>

namespace linkleap {
namespace {

QPolygonF starIn(const QRectF& area) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = area.width() * (corner % 2 == 0 ? 0.45 : 0.225);
        star += area.center() + QPointF(0, area.height() * 0.04) +
                QPointF(std::sin(angle), -std::cos(angle)) * radius;
    }
    return star;
}

QLabel* textLabel(const QString& text, double scale, QFont::Weight weight = QFont::Normal) {
    auto* label = new QLabel(text);
    label->setFont(scaledFont(label->font(), scale, weight));
    if (weight == QFont::Normal) {
        label->setForegroundRole(QPalette::PlaceholderText);
    }
    return label;
}

/// The ground under the cards, with the path that leads from each to the next.
class Trail : public QWidget {
public:
    Trail(const std::vector<LevelCard*>& cards, CampaignProgress progress)
        : cards_(cards), progress_(std::move(progress)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.table);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int level = 0; level + 1 < std::ssize(cards_); ++level) {
            if ((level + 1) % levelsInChapter != 0) {
                painter.setPen(progress_.isWon(level) ? QPen(theme.accent, 4)
                                                      : QPen(theme.gridLine, 3, Qt::DotLine, Qt::RoundCap));
                painter.drawLine(cards_[level]->geometry().center(), cards_[level + 1]->geometry().center());
            }
        }
    }

private:
    const std::vector<LevelCard*>& cards_;
    CampaignProgress progress_;
};

/// Where a key leads from `level`, if it is one that moves.
std::optional<int> levelAfterKey(int key, int level) {
    const int last = levelCount() - 1;
    const auto byChapters = [&](int chapters) {
        return std::clamp(level / levelsInChapter + chapters, 0, last / levelsInChapter) * levelsInChapter +
               level % levelsInChapter;
    };
    switch (key) {
    case Qt::Key_Left:
        return std::max(0, level - 1);
    case Qt::Key_Right:
        return std::min(last, level + 1);
    case Qt::Key_Up:
        return byChapters(-1);
    case Qt::Key_Down:
        return byChapters(1);
    case Qt::Key_PageUp:
        return byChapters(-2);
    case Qt::Key_PageDown:
        return byChapters(2);
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return last;
    default:
        return std::nullopt;
    }
}

} // namespace

QPixmap starsPicture(int earned, int side, double devicePixelRatio) {
    QPixmap picture(QSize(CampaignProgress::mostStars * side, side) * devicePixelRatio);
    picture.setDevicePixelRatio(devicePixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient gold(0, 0, 0, side);
    gold.setColorAt(0, QColor(0xFF, 0xE2, 0x6A));
    gold.setColorAt(1, QColor(0xFF, 0xAE, 0x1A));
    for (int star = 0; star < CampaignProgress::mostStars; ++star) {
        const QColor outline = star < earned ? QColor(0xC9, 0x7C, 0x00) : QColor(0x86, 0x98, 0x9A, 190);
        painter.setPen(QPen(outline, std::max(1.0, side / 20.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(star < earned ? QBrush(gold) : QBrush());
        painter.drawPolygon(starIn(QRectF(star * side, 0, side, side)));
    }
    return picture;
}

LevelMap::LevelMap(const Records& records, QWidget* parent) : QDialog(parent), scroller_(new QScrollArea) {
    setWindowTitle(tr("Campaign"));
    const CampaignProgress progress = campaignProgress(records);
    scroller_->setWidget(makeChapters(progress));
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setAccessibleName(tr("Levels"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeader(progress));
    layout->addWidget(scroller_, 1);
    layout->addLayout(makeFooter());
    resize(990, 590);
    moveTo(progress.nextLevel());
}

QLayout* LevelMap::makeHeader(const CampaignProgress& progress) {
    auto* bar = new QProgressBar;
    bar->setRange(0, levelCount());
    bar->setValue(progress.levelsWon());
    bar->setTextVisible(false);
    bar->setFixedSize(200, 8);
    bar->setAccessibleName(tr("Levels won"));

    auto* header = new QHBoxLayout;
    header->setContentsMargins(22, 12, 22, 12);
    header->setSpacing(14);
    header->addWidget(textLabel(tr("Campaign"), 1.7, QFont::Bold), 1);
    header->addWidget(textLabel(tr("%1 of %2 levels won").arg(progress.levelsWon()).arg(levelCount()), 1));
    header->addWidget(bar);
    header->addWidget(textLabel(
        tr("%1 of %2 stars").arg(progress.starsEarned()).arg(CampaignProgress::mostStars * levelCount()), 1,
        QFont::Bold));
    return header;
}

QWidget* LevelMap::makeChapters(const CampaignProgress& progress) {
    auto* trail = new Trail(cards_, progress);
    auto* rows = new QVBoxLayout(trail);
    rows->setContentsMargins(18, 0, 18, 16);
    rows->setSpacing(4);
    for (int chapter = 0; chapter * levelsInChapter < levelCount(); ++chapter) {
        auto* heading = new QHBoxLayout;
        heading->setContentsMargins(4, 12, 4, 0);
        heading->setSpacing(10);
        heading->addWidget(textLabel(chapterTitle(chapter), 1.2, QFont::Bold));
        heading->addWidget(textLabel(tr("Chapter %1").arg(chapter + 1), 1), 1, Qt::AlignRight);
        rows->addLayout(heading);

        auto* row = new QHBoxLayout;
        row->setSpacing(0);
        for (int level = chapter * levelsInChapter; level < (chapter + 1) * levelsInChapter; ++level) {
            LevelCard* card = cards_.emplace_back(new LevelCard(level, progress));
            card->setFocusPolicy(Qt::ClickFocus);
            card->installEventFilter(this);
            if (progress.isOpen(level)) {
                connect(card, &LevelCard::clicked, this, [this, level] {
                    accept();
                    emit levelChosen(level);
                });
            }
            if (row->count() > 0) {
                row->addStretch();
            }
            row->addWidget(card);
        }
        rows->addLayout(row);
    }
    rows->addStretch();
    return trail;
}

QLayout* LevelMap::makeFooter() {
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(22, 10, 22, 10);
    footer->setSpacing(6);
    int stars = 0;
    for (const QString& meaning : {tr("Won"), tr("Won without help"), tr("Won quickly, without help")}) {
        auto* picture = new QLabel;
        picture->setPixmap(starsPicture(++stars, 16, devicePixelRatioF()));
        picture->setAccessibleName(tr("%1 of %2 stars").arg(stars).arg(CampaignProgress::mostStars));
        footer->addWidget(picture);
        footer->addWidget(textLabel(meaning, 1));
        footer->addSpacing(16);
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    footer->addStretch();
    footer->addWidget(close);
    return footer;
}

// The cards are one stop for the Tab key, and the arrows move within them.
void LevelMap::moveTo(int level) {
    cards_[std::exchange(current_, level)]->setFocusPolicy(Qt::ClickFocus);
    cards_[level]->setFocusPolicy(Qt::StrongFocus);
    cards_[level]->setFocus();
    const QRect card = cards_[level]->geometry();
    const int heading = 3 * fontMetrics().height();
    scroller_->ensureVisible(card.center().x(), card.center().y(), card.width() / 2,
                             card.height() / 2 + heading);
}

void LevelMap::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // From the heading of the chapter before, so that the way here shows too.
    const int earlier = std::max(0, current_ - levelsInChapter);
    scroller_->verticalScrollBar()->setValue(cards_[earlier]->y() - cards_.front()->y());
    moveTo(current_);
}

bool LevelMap::eventFilter(QObject* watched, QEvent* event) {
    const auto card = std::ranges::find(cards_, watched);
    if (event->type() == QEvent::KeyPress && card != cards_.end()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            (*card)->click();
            return true;
        }
        if (const auto level = levelAfterKey(key, static_cast<int>(card - cards_.begin()))) {
            moveTo(*level);
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace linkleap
