#include "play/home/level_map.h"

#include "board/tiles/scenery.h"
#include "play/home/level_card.h"
#include "play/home/results_button.h"
#include "play/home/stars.h"
#include "shell/style/announce.h"
#include "shell/style/eliding_label.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <map>

namespace linkleap {
namespace {

/// The ground under the cards: each chapter's scenery, and the path that leads from each to the next.
class Trail : public QWidget {
public:
    Trail(SharedPack pack, const std::vector<LevelCard*>& cards, PackProgress progress)
        : pack_(std::move(pack)), cards_(cards), progress_(std::move(progress)) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.table);
        paintChapters(painter, event->rect());
        painter.setRenderHint(QPainter::Antialiasing);
        for (int level = 0; level + 1 < std::ssize(cards_); ++level) {
            if (cards_[level]->y() == cards_[level + 1]->y()) {
                painter.setPen(progress_.isWon(level) ? QPen(theme.accent, 4)
                                                      : QPen(theme.gridLine, 3, Qt::DotLine, Qt::RoundCap));
                painter.drawLine(cards_[level]->geometry().center(), cards_[level + 1]->geometry().center());
            }
        }
    }

private:
    // Only a chapter of a row or two, since scenery stretched over more would be slow to draw and unreadable.
    void paintChapters(QPainter& painter, const QRect& exposed) {
        constexpr int tallest = 600;
        constexpr int belowCards = 10;
        const Theme& theme = Theme::of(palette());
        for (int level = 0, top = 0; level < pack_->levelCount(); ++level) {
            const bool isLast = level + 1 == pack_->levelCount();
            if (!isLast && pack_->level(level + 1).chapter.empty()) {
                continue;
            }
            const int bottom = isLast ? height() : cards_[level]->geometry().bottom() + belowCards;
            const QRect band(0, top, width(), bottom - top);
            top = bottom;
            if (band.intersects(exposed) && band.height() <= tallest) {
                QPixmap& picture = sceneries_[level];
                if (const QSize pixels = band.size() * devicePixelRatioF(); picture.size() != pixels) {
                    picture = sceneryPicture(pack_->chapterOf(level), theme.dark, pixels);
                }
                painter.drawPixmap(band, picture);
                painter.fillRect(band, withAlpha(theme.table, 0.45));
            }
        }
    }

    SharedPack pack_;
    const std::vector<LevelCard*>& cards_;
    PackProgress progress_;
    /// By the chapter's last level.
    std::map<int, QPixmap> sceneries_;
};

} // namespace

LevelMap::LevelMap(SharedPack pack, const Records& records, QWidget* parent)
    : QDialog(parent), pack_(std::move(pack)),
      levelsInRow_(
          screen()->availableSize().width() < 1000 && parent != nullptr && parent->width() < 1000 ? 3 : 6),
      scroller_(new QScrollArea), refusal_(makeLabel({}, {.bold = true, .wraps = true, .name = "refusal"})) {
    setWindowTitle(literalTitle(pack_->title()));
    const PackProgress progress = pack_->progress(records);
    scroller_->setWidget(makeChapters(progress));
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setAccessibleName(tr("Levels"));

    refusal_->setAlignment(Qt::AlignCenter);
    refusal_->setMargin(8);
    refusal_->setAutoFillBackground(true);
    refusal_->setBackgroundRole(QPalette::Highlight);
    refusal_->setForegroundRole(QPalette::HighlightedText);
    refusal_->hide();
    setLayout(columnOf({makeHeader(progress), {scroller_, 1}, refusal_, makeFooter(records)}, 0));
    const QSize wanted(levelsInRow_ == 6 ? 990 : 620,
                       std::min(600, 136 + scroller_->widget()->sizeHint().height()));
    resize(wanted.width(), std::min(wanted.height(), screen()->availableSize().height() - 32));
    moveTo(progress.nextLevel());
}

QLayout* LevelMap::makeHeader(const PackProgress& progress) {
    auto* bar = new QProgressBar;
    bar->setRange(0, pack_->levelCount());
    bar->setValue(progress.levelsWon());
    bar->setTextVisible(false);
    bar->setFixedSize(levelsInRow_ == 6 ? 200 : 80, 8);
    bar->setAccessibleName(tr("Levels won"));

    QBoxLayout* names = columnOf({makeLabel<ElidingLabel>(pack_->title(), {.scale = 1.7, .bold = true})}, 0);
    if (const QString author = pack_->words(pack_->pack().author); !author.isEmpty()) {
        names->addWidget(makeLabel<ElidingLabel>(tr("By %1").arg(isolated(author)), {.quiet = true}));
    }
    const QString won = tr("%1 of %2 levels won").arg(progress.levelsWon()).arg(pack_->levelCount());
    const QString stars = tr("%1 of %2 stars").arg(progress.starsEarned()).arg(progress.starsInAll());
    return withMargins(
        rowOf({{names, 1}, makeLabel(won, {.quiet = true}), bar, makeLabel(stars, {.bold = true})}, 14),
        {22, 12, 22, 12});
}

QWidget* LevelMap::makeChapters(const PackProgress& progress) {
    auto* trail = new Trail(pack_, cards_, progress);
    auto* rows = new QVBoxLayout(trail);
    rows->setContentsMargins(18, 0, 18, 16);
    rows->setSpacing(4);
    QGridLayout* row = nullptr;
    for (int level = 0, chapters = 0; level < pack_->levelCount(); ++level) {
        const QString chapter = pack_->words(pack_->level(level).chapter);
        if (!chapter.isEmpty()) {
            QLabel* name = makeLabel<ElidingLabel>(chapter, {.scale = 1.2, .bold = true});
            QLabel* number = makeLabel(tr("Chapter %1").arg(++chapters), {.quiet = true});
            rows->addLayout(withMargins(rowOf({{name, 1}, number}), {4, 16, 4, 0}));
        }
        LevelCard* card = makeCard(level, progress);
        if (row == nullptr || !chapter.isEmpty() || row->count() == levelsInRow_) {
            rowStarts_.push_back(level);
            rows->addSpacing(chapter.isEmpty() ? 12 : 0);
            row = new QGridLayout;
            row->setSpacing(0);
            // The cards take the even columns, and the gaps between them stretch.
            for (int column = 0; column < 2 * levelsInRow_ - 1; column += 2) {
                row->setColumnMinimumWidth(column, card->sizeHint().width());
                row->setColumnStretch(column + 1, column + 2 < 2 * levelsInRow_ ? 1 : 0);
            }
            rows->addLayout(row);
        }
        row->addWidget(card, 0, 2 * row->count());
    }
    rowStarts_.push_back(pack_->levelCount());
    rows->addStretch();
    return trail;
}

LevelCard* LevelMap::makeCard(int level, const PackProgress& progress) {
    LevelCard* card = cards_.emplace_back(new LevelCard(pack_, level, progress));
    card->setFocusPolicy(Qt::ClickFocus);
    card->installEventFilter(this);
    if (progress.isOpen(level)) {
        connect(card, &LevelCard::clicked, this, [this, level] {
            accept();
            emit levelChosen(level);
        });
    } else {
        connect(card, &LevelCard::clicked, this, [this, card, level] {
            refusal_->setText(tr("Level %1 is locked.").arg(level + 1) + u' ' +
                              card->accessibleDescription());
            refusal_->show();
            announce(*refusal_, refusal_->text());
        });
    }
    return card;
}

QLayout* LevelMap::makeFooter(const Records& records) {
    const bool isLesson = LessonResults::isLesson(pack_->pack());
    QBoxLayout* footer = rowOf({}, 6);
    int stars = 0;
    for (const QString& meaning : {tr("Won"), isLesson ? tr("Two misses at most") : tr("Won without help"),
                                   isLesson ? tr("No miss") : tr("Won quickly, without help")}) {
        auto* picture = makeLabel();
        picture->setPixmap(starsPicture(++stars, 16, devicePixelRatioF()));
        picture->setAccessibleName(tr("%1 of %2 stars").arg(stars).arg(PackProgress::mostStars));
        footer->addWidget(picture);
        footer->addWidget(makeLabel(meaning, {.quiet = true}));
        footer->addSpacing(levelsInRow_ == 6 ? 16 : 6);
    }
    auto* close = onClick(new QPushButton(tr("Close")), "close", this, &QDialog::reject);
    close->setAutoDefault(false);
    QBoxLayout* row = rowOf({footer, spareRoom, close}, 6);
    if (isLesson) {
        row->insertWidget(2, new ResultsButton(*pack_, records, this));
    }
    return withMargins(row, {22, 10, 22, 10});
}

int LevelMap::rowsFrom(int level, int rows) const {
    const auto row = std::ranges::upper_bound(rowStarts_, level) - rowStarts_.begin() - 1;
    const auto other = std::clamp<std::ptrdiff_t>(row + rows, 0, std::ssize(rowStarts_) - 2);
    return std::min(rowStarts_[other] + level - rowStarts_[row], rowStarts_[other + 1] - 1);
}

std::optional<int> LevelMap::levelAfterKey(int key, int level) const {
    const int last = pack_->levelCount() - 1;
    const std::map<int, int> targets{{Qt::Key_Left, level - 1},
                                     {Qt::Key_Right, level + 1},
                                     {Qt::Key_Up, rowsFrom(level, -1)},
                                     {Qt::Key_Down, rowsFrom(level, 1)},
                                     {Qt::Key_PageUp, rowsFrom(level, -2)},
                                     {Qt::Key_PageDown, rowsFrom(level, 2)},
                                     {Qt::Key_Home, 0},
                                     {Qt::Key_End, last}};
    return targets.contains(key) ? std::optional(std::clamp(targets.at(key), 0, last)) : std::nullopt;
}

// The cards are one stop for the Tab key, and the arrows move within them.
void LevelMap::moveTo(int level) {
    cards_[std::exchange(current_, level)]->setFocusPolicy(Qt::ClickFocus);
    cards_[level]->setFocusPolicy(Qt::StrongFocus);
    cards_[level]->setFocus();
    const QRect card = cards_[level]->geometry();
    const int heading = 3 * fontMetrics().height();
    scroller_->ensureVisible(card.center().x(), card.center().y(), card.width(), card.height() / 2 + heading);
}

void LevelMap::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // From the heading of the row before, so that the way here shows too.
    const int earlier = rowsFrom(current_, -1);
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
