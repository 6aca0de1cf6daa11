#include "knight/judge/program_dialog.h"

#include "formats/text/input_error.h"
#include "knight/wording.h"
#include "shell/fresh_seeds.h"
#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "store/settings.h"
#include "stress/typed_command.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

#include <variant>

namespace linkleap {
namespace {

constexpr QLatin1StringView testedCommandKey("testedCommand");
constexpr Setting<JudgeProblem> testedProblem{"testedProblem", JudgeProblem::Knight, JudgeProblem::Knight};

} // namespace

ProgramDialog::ProgramDialog(Background& background, QWidget* parent)
    : QDialog(parent), background_(background),
      link_(withName(new QRadioButton(tr("POJ &1101, The Game: the fewest segments between two tiles")),
                     "linkProblem")),
      knight_(
          withName(new QRadioButton(tr("POJ &3985, Knight's Problem: the fewest leaps")), "knightProblem")),
      command_(withName(new QLineEdit(storedSetting(testedCommandKey).toString()), "command")),
      status_(makeLabel({}, {.wraps = true, .name = "status"})), busy_(new QProgressBar),
      test_(onClick(new QPushButton(tr("&Test")), "test", this, &ProgramDialog::start)) {
    setWindowTitle(tr("Test My Program"));
    (testedProblem.get() == JudgeProblem::Link ? link_ : knight_)->setChecked(true);
    command_->setPlaceholderText(tr("A program, or a command such as python3 ~/mine.py"));
    busy_->setRange(0, 0);
    busy_->setTextVisible(false);
    busy_->setFixedHeight(6);
    status_->setAlignment(Qt::AlignTop);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setMinimumSize(fontMetrics().height() * 30, fontMetrics().lineSpacing() * 3);
    test_->setDefault(true);
    auto* browser = onClick(new QPushButton(tr("&Choose…")), "browse", this, &ProgramDialog::browse);
    browser->setAutoDefault(false);
    choices_ = widgetOf(columnOf({columnOf({makeLabel(tr("It solves"), {.bold = true}), link_, knight_}, 6),
                                  columnOf({makeLabel(tr("&Program"), {.bold = true, .buddy = command_}),
                                            rowOf({{command_, 1}, browser})},
                                           6)},
                                 14));
    setLayout(withMargins(
        columnOf({choices_,
                  {status_, 1},
                  rowOf({{widgetOf(rowOf({busy_})), 1},
                         test_,
                         onClick(new QPushButton(tr("Close")), "close", this, &QDialog::reject)})},
                 14),
        {18, 16, 18, 14}));
    say(tr("Linkleap runs it on inputs that it makes, small ones first, and draws the smallest that it gets "
           "wrong. It must read standard input, as on the judge."),
        &Theme::mutedText);
    setTesting(false);
    command_->setFocus();
}

void ProgramDialog::done(int result) {
    testing_.cancel();
    QDialog::done(result);
}

void ProgramDialog::browse() {
    auto* dialog = new QFileDialog(this, tr("Choose Your Program"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        command_->setText(QDir::toNativeSeparators(path));
        test_->setFocus();
    });
    openOnce(dialog);
}

void ProgramDialog::start() {
    using Outcome = std::variant<StressResult, InputError>;
    const JudgeProblem problem = link_->isChecked() ? JudgeProblem::Link : JudgeProblem::Knight;
    storeSettings({{testedCommandKey, command_->text()}, testedProblem.as(problem)});
    setTesting(true);
    say(tr("Testing. It takes a few seconds, and Close stops it."), &Theme::mutedText);
    testing_ = background_.ask(
        [problem, typed = command_->text(),
         seed = freshSeeds().generate()](const std::stop_token& stop) -> Outcome {
            try {
                return stressTest({problem, TypedCommand::programOf(typed), seed}, stop);
            } catch (const InputError& error) {
                return error;
            }
        },
        [this](const Outcome& outcome) {
            setTesting(false);
            if (const auto* error = std::get_if<InputError>(&outcome)) {
                say(tr("Nothing was tested: %1").arg(error->cause()), &Theme::danger);
            } else {
                finish(std::get<StressResult>(outcome));
            }
        },
        InputError(0, tr("the test failed")));
}

void ProgramDialog::finish(const StressResult& result) {
    if (result.failure) {
        accept();
        emit failed(*result.failure);
        return;
    }
    const QString agrees =
        link_->isChecked()
            ? tr("Your program was right on all %1 boards, of up to %2 × %2.")
            : tr("Your program was right in all %1 cases, with targets up to %2 squares away.");
    say(agrees.arg(Wording::number(result.cases), Wording::number(result.size)) + u' ' +
            (result.wasCutShort ? tr("It is slow, so larger ones were left out.")
                                : tr("Each test makes new ones.")),
        &Theme::success);
}

void ProgramDialog::say(const QString& words, QColor Theme::*tone) {
    status_->setText(words);
    tint(*status_, Theme::of(palette()).*tone);
    announce(*status_, words);
}

void ProgramDialog::setTesting(bool testing) {
    choices_->setEnabled(!testing);
    test_->setEnabled(!testing);
    busy_->setVisible(testing);
    if (!testing) {
        command_->setFocus();
    }
}

} // namespace linkleap
