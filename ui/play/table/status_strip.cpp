#include "play/table/status_strip.h"

#include "play/play_wording.h"
#include "shell/settings.h"
#include "shell/style/announce.h"
#include "shell/style/eliding_label.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

StatusStrip::StatusStrip(QWidget* parent)
    : QWidget(parent), title_(makeLabel<ElidingLabel>({}, {.scale = 1.1, .bold = true, .name = "title"})),
      details_(makeLabel<ElidingLabel>({}, {.scale = 0.9, .quiet = true, .name = "details"})),
      notice_(makeLabel<ElidingLabel>({}, {.scale = 0.9, .name = "notice"})),
      helpMark_(makeLabel({}, {.scale = 0.9, .name = "helpMark"})),
      previous_(new QPushButton(themedIcon(u"previous"_s), QString())),
      coach_(makeLabel({}, {.name = "coach"})) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    notice_->setForegroundRole(QPalette::Link);
    helpMark_->setContentsMargins(8, 0, 8, 0);
    helpMark_->hide();
    notice_->hide();
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(&noticeTimer_, &QTimer::timeout, details_, &QWidget::show);
    previous_->setToolTip(tr("Back to previous game"));
    previous_->setAccessibleName(previous_->toolTip());
    previous_->setFocusPolicy(Qt::TabFocus);
    previous_->hide();
    connect(previous_, &QPushButton::clicked, this, &StatusStrip::previousRequested);
    coach_->setContentsMargins(28, 5, 12, 5);
    coach_->hide();

    QBoxLayout* row =
        rowOf({{columnOf({title_, rowOf({helpMark_, {details_, 1}, {notice_, 1}}, 8)}, 0), 1}}, 12);
    setLayout(withMargins(row, {14, 2, 8, 3}));
    row->addWidget(previous_, 0, Qt::AlignVCenter);
    row->addWidget(coach_, 0, Qt::AlignVCenter);
    combo_ = addFigure("combo", tr("Combo"));
    score_ = addFigure("score", tr("Score"));
    misses_ = addFigure("misses", tr("Misses"));
    tiles_ = addFigure("tilesLeft", tr("Tiles left"));
    pairs_ = addFigure("pairsAvailable", tr("Open pairs"));
    pairs_.box->setToolTip(tr("Pairs that can be linked now"));
    clock_ = addFigure("clock", tr("Time"));
    showTally({}, 0, true);
    const auto obeySetting = [this] {
        showsPairs_ = settings::showPairsAvailable.get();
        pairs_.box->setVisible(showsPairs_ && !tiles_.box->isHidden());
    };
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, obeySetting);
    obeySetting();
}

StatusStrip::Figure StatusStrip::addFigure(const char* name, const QString& caption) {
    const Figure figure{new QWidget, makeLabel({}, {.name = name}),
                        makeLabel(caption, {.scale = 0.9, .quiet = true})};
    figure.caption->setObjectName(figure.value->objectName() + u"Caption"_s);
    figure.value->setFont(title_->font());
    figure.value->setAccessibleDescription(caption);
    figure.value->setMinimumWidth(figure.value->fontMetrics().horizontalAdvance(u"00:00"_s));
    figure.value->setAlignment(Qt::AlignCenter);
    figure.caption->setAlignment(Qt::AlignCenter);
    figure.box->setLayout(columnOf({figure.value, figure.caption}, 0));
    layout()->addWidget(figure.box);
    return figure;
}

void StatusStrip::setHeading(const QString& title, const QString& details, bool showsParTime) {
    showsParTime_ = showsParTime;
    title_->setText(title);
    details_->setText(details);
}

void StatusStrip::showNotice(const QString& text) {
    notice_->setText(text);
    details_->hide();
    notice_->show();
    noticeTimer_.start(std::chrono::seconds(4));
    announce(*this, text);
}

void StatusStrip::showHelp(Help help, bool coachWillMark) {
    const std::array marks{coachWillMark ? tr("The coach counts as help") : QString(),
                           tr("Helped in an earlier try"),
                           tr("Helped: seen in Design"),
                           tr("Helped: coach"),
                           tr("Helped: hint"),
                           tr("Helped: shuffle"),
                           tr("Solution shown")};
    const QString& mark = marks[static_cast<std::size_t>(help)];
    if (mark != helpMark_->text()) {
        helpMark_->setText(mark);
        helpMark_->setToolTip(
            tr("A win with help earns one star and has its own top ten. The mark stays on this "
               "deal for %1 days, however you come back to it.")
                .arg(DealNote::days));
        helpMark_->setVisible(!mark.isEmpty());
        update();
    }
}

// A time attack leaves room for the numbers on Hint and Shuffle, so that the tools before them stay put.
QSize StatusStrip::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * (isTimed_ ? 54 : 60), QWidget::sizeHint().height()};
}

void StatusStrip::showTally(const Tally& tally, int tilesLeft, bool isSolo) {
    const bool isTimed = tally.pace == Pace::TimeAttack;
    tiles_.value->setNum(tilesLeft);
    tiles_.box->setVisible(isSolo && !isTimed);
    pairs_.box->setVisible(showsPairs_ && !tiles_.box->isHidden());
    misses_.box->setVisible(isSolo && tally.countsMisses);
    misses_.value->setNum(tally.misses);
    clock_.box->setVisible(tally.pace != Pace::Relaxed);
    clock_.value->setText(isTimed ? countdownText(tally.timeLeft()) : clockText(tally.elapsed));
    const bool showsPar =
        showsParTime_ && !tally.countsMisses && !tally.isHelped() && tally.elapsed <= tally.par();
    clock_.caption->setText(showsPar  ? u"★★★ "_s + clockText(tally.par())
                            : isTimed ? tr("Time left")
                                      : tr("Time"));
    clock_.box->setToolTip(
        showsPar ? tr("For three stars, win without help within %1.").arg(clockText(tally.par()))
                 : QString());
    score_.box->setVisible(isTimed);
    score_.value->setNum(tally.score);
    combo_.box->setVisible(isTimed);
    combo_.value->setText(tally.liveCombo() > 1 ? u"×%1"_s.arg(tally.liveCombo()) : u"–"_s);
    if (std::exchange(isTimed_, isTimed) != isTimed) {
        updateGeometry();
    }
    if (isTimed) {
        update();
    }
    comboBar_ = std::chrono::duration<double>(tally.comboTimeLeft()) / Tally::comboWindow;
    if (std::exchange(isTimeLow_, tally.isTimeLow()) != isTimeLow_) {
        tint();
    }
}

void StatusStrip::tint() {
    QPalette colours; // only what is set here differs from the window's
    if (isTimeLow_) {
        colours.setColor(QPalette::WindowText, Theme::of(palette()).danger);
    }
    clock_.value->setPalette(colours);
}

void StatusStrip::resizeEvent(QResizeEvent* /*event*/) {
    previous_->setText(width() >= 700 ? previous_->toolTip() : QString());
}

void StatusStrip::showPairs(int pairs) const {
    const QString count = pairs > mostPairsCounted ? u"%1+"_s.arg(mostPairsCounted) : QString::number(pairs);
    pairs_.value->setText(tr("%1", "a number of pairs, for languages that give it a unit").arg(count));
}

void StatusStrip::showCoach(Coach::Indication indication) {
    if (std::exchange(indication_, indication) != indication) {
        const QString text = Coach::wordsFor(indication);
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
    painter.fillRect(rect(), palette().window());
    const auto pill = [&](const QRectF& area, QColor colour) {
        useInk(painter, Qt::NoPen, colour);
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    };
    if (coach_->isVisible()) {
        const QRectF area = coach_->geometry();
        pill(area, withAlpha(theme.text, 0.08));
        pill({area.left() + 11, area.center().y() - 5, 10, 10}, Coach::colourOf(indication_, theme));
    }
    if (helpMark_->isVisible()) {
        pill(helpMark_->geometry(), withAlpha(theme.warning, 0.22));
    }
    if (isTimed_) {
        const QRectF combo = combo_.box->geometry();
        pill({combo.left(), combo.bottom(), combo.width() * comboBar_, 3}, theme.warning);
    }
}

} // namespace linkleap
