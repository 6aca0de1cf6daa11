#include "play/status_strip.h"

#include "play/play_wording.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int sideMargin = 20;
constexpr int barHeight = 8;

QLabel* plainLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(role);
    return label;
}

} // namespace

StatusStrip::StatusStrip(QWidget* parent)
    : QWidget(parent), title_(plainLabel("title")),
      details_(plainLabel("details", QPalette::PlaceholderText)),
      previous_(new QPushButton(themedIcon(u"undo"_s), tr("Back to previous game"))),
      coach_(plainLabel("coach")) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    title_->setFont(scaledFont(font(), 1.35, QFont::Bold));
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    for (QLabel* label : {title_, details_}) {
        label->setSizePolicy(QSizePolicy::Ignored,
                             QSizePolicy::Preferred); // a long name must not widen the window
        heading->addWidget(label);
    }
    previous_->setFocusPolicy(Qt::TabFocus);
    previous_->hide();
    connect(previous_, &QPushButton::clicked, this, &StatusStrip::previousRequested);
    coach_->setContentsMargins(28, 5, 12, 5);
    coach_->hide();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(sideMargin, 10, sideMargin, 0);
    row->setSpacing(22);
    row->addLayout(heading, 1);
    row->addWidget(previous_, 0, Qt::AlignVCenter);
    row->addWidget(coach_, 0, Qt::AlignVCenter);
    combo_ = addFigure("combo", tr("Combo"));
    score_ = addFigure("score", tr("Score"));
    tiles_ = addFigure("tilesLeft", tr("Tiles left"));
    pairs_ = addFigure("pairsAvailable", tr("Pairs available"));
    clock_ = addFigure("clock", tr("Time"));
    showTally({}, 0);
}

StatusStrip::Figure StatusStrip::addFigure(const char* name, const QString& caption) {
    const Figure figure{new QWidget, plainLabel(name)};
    QLabel* captionLabel = plainLabel("", QPalette::PlaceholderText);
    captionLabel->setText(caption);
    figure.value->setFont(title_->font());
    figure.value->setAccessibleDescription(caption);
    figure.value->setMinimumWidth(figure.value->fontMetrics().horizontalAdvance(u"00:00"_s));
    auto* column = new QVBoxLayout(figure.box);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QLabel* label : {figure.value, captionLabel}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    layout()->addWidget(figure.box);
    return figure;
}

void StatusStrip::setHeading(const QString& title, const QString& details) {
    title_->setText(title);
    details_->setText(details);
}

void StatusStrip::showTally(const Tally& tally, int tilesLeft) {
    const bool isTimed = tally.pace == Pace::TimeAttack;
    tiles_.value->setNum(tilesLeft);
    clock_.box->setVisible(tally.pace != Pace::Relaxed);
    clock_.value->setText(clockText(isTimed ? tally.timeLeft() + Milliseconds(999) : tally.elapsed));
    score_.box->setVisible(isTimed);
    score_.value->setNum(tally.score);
    combo_.box->setVisible(isTimed);
    combo_.value->setText(tally.liveCombo() > 1 ? u"×%1"_s.arg(tally.liveCombo()) : u"–"_s);
    if (isTimed != bar_.has_value()) {
        layout()->setContentsMargins(sideMargin, 10, sideMargin, isTimed ? 2 * barHeight : 0);
    }
    bar_.reset();
    if (isTimed) {
        bar_ = std::min(1.0, std::chrono::duration<double>(tally.timeLeft()) / tally.fullBar());
        update(0, height() - barHeight, width(), barHeight);
    }
}

void StatusStrip::showPairs(int pairs) const {
    pairs_.value->setText(pairs > mostPairsCounted ? u"%1+"_s.arg(mostPairsCounted) : QString::number(pairs));
}

void StatusStrip::showCoach(Coach::Indication indication, const QString& work) {
    const QString text = work.isEmpty() ? Coach::wordsFor(indication) : work;
    indication_ = work.isEmpty() ? indication : Coach::Indication::Thinking;
    if (text != coach_->text()) {
        coach_->setText(text);
        coach_->setVisible(!text.isEmpty());
        update();
    }
}

void StatusStrip::offerPrevious(bool offered) {
    previous_->setVisible(offered);
}

void StatusStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.table);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto pill = [&](const QRectF& area, QColor colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    };
    if (coach_->isVisible()) {
        const std::array colours{theme.mutedText, theme.mutedText, theme.success, theme.danger,
                                 theme.warning};
        const QRectF area = coach_->geometry();
        pill(area, theme.card);
        pill({area.left() + 11, area.center().y() - 5, 10, 10},
             colours[static_cast<std::size_t>(indication_)]);
    }
    if (bar_) {
        QRectF bar(sideMargin, height() - barHeight, width() - 2 * sideMargin, barHeight);
        pill(bar, theme.mat);
        bar.setWidth(bar.width() * *bar_);
        pill(bar, *bar_ < 0.15 ? theme.danger : (*bar_ < 0.35 ? theme.warning : theme.accent));
    }
}

} // namespace linkleap
