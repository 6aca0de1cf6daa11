#include "board/view/piece_guide.h"

#include "board/link_words.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "shell/style/widget_parts.h"

#include <QCheckBox>
#include <QPainter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

void PieceRequest::send(const QWidget& from, const LinkPiece& link) {
    PieceRequest request(link.piece());
    QCoreApplication::sendEvent(from.window(), &request);
}

PieceGuide::PieceGuide(QWidget* board)
    : QWidget(board), parts_(new QBoxLayout(QBoxLayout::TopToBottom, this)), diagram_(new QWidget),
      title_(makeLabel({}, {.scale = 1.1, .bold = true})), limit_(makeLabel()),
      reach_(new QCheckBox(tr("Show reach"))) {
    title_->setMaximumWidth(130);
    reach_->setToolTip(tr("A selected tile shows where it gets in one, two and three moves."));
    auto* open = iconButton(u"knight"_s, tr("Open the piece in Knight mode"));
    open->setAutoRaise(true);
    for (QWidget* control : {static_cast<QWidget*>(reach_), static_cast<QWidget*>(open)}) {
        control->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the board
    }

    parts_->setContentsMargins(8, 8, 8, 8);
    parts_->addWidget(diagram_, 0, Qt::AlignCenter);
    parts_->addLayout(columnOf({rowOf({{title_, 1}, open}), limit_, reach_}, 2));

    const auto showSetting = [this] { reach_->setChecked(settings::showReach.get()); };
    showSetting();
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, showSetting);
    connect(reach_, &QCheckBox::clicked, this, [](bool shows) { settings::showReach.set(shows); });
    connect(open, &QToolButton::clicked, this, [this] { PieceRequest::send(*this, link_); });
    hide();
}

void PieceGuide::setRules(const Rules& rules) {
    link_ = rules.link;
    setVisible(!link_.isRook());
    if (!link_.isRook()) {
        const LinkWords words(rules);
        title_->setText(words.piece());
        limit_->setText(words.limit());
        setToolTip(words.pieceRule());
        setAccessibleName(words.piece());
        setAccessibleDescription(words.pieceRule());
        update();
    }
}

QSize PieceGuide::sizeWhen(bool upright) {
    parts_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    diagram_->setFixedSize(upright ? QSize(116, 116) : QSize(84, 84));
    parts_->invalidate();
    parts_->activate(); // or the inner layouts would keep the width of the last piece's name
    return sizeHint();
}

QMarginsF PieceGuide::placeBeside(QSizeF content) {
    if (link_.isRook() || content.isEmpty()) {
        return {};
    }
    constexpr int gap = 8;
    const QSize view = parentWidget()->size();
    const auto widthIn = [&](QSize room) { return content.scaled(room, Qt::KeepAspectRatio).width(); };
    const bool upright = widthIn(view - QSize(sizeWhen(true).width() + gap, 0)) >=
                         widthIn(view - QSize(0, sizeWhen(false).height() + gap));
    setGeometry({{gap, gap}, sizeWhen(upright)});
    return upright ? QMarginsF(width() + gap, 0, 0, 0) : QMarginsF(0, height() + gap, 0, 0);
}

void PieceGuide::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    useInk(painter, theme.gridLine, theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    paintPieceDiagram(painter, diagram_->geometry(), link_.piece(), theme);
}

} // namespace linkleap
