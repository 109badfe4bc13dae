/** Our own versions of the core templates that systems name by path. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,

  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{ifThen type type 'button'}}" class="{{cssClass}}" {{disabled this.disabled}}
          {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}}>
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          <span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,

  "templates/dice/roll.hbs": `
    <div class="dice-roll" data-action="expandRoll">
      {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
      <div class="dice-result">
        <div class="dice-formula">{{formula}}</div>
        {{{tooltip}}}
        <h4 class="dice-total">{{total}}</h4>
      </div>
    </div>`,

  "templates/dice/tooltip.hbs": `
    <div class="dice-tooltip">
      {{#each parts}}
        <section class="tooltip-part">
          <header class="part-header flexrow">
            <span class="part-formula">{{formula}}</span>
            {{#if flavor}}<span class="part-flavor">{{flavor}}</span>{{/if}}
            <span class="part-total">{{total}}</span>
          </header>
          <ol class="dice-rolls">{{#each rolls}}<li class="roll {{classes}}">{{result}}</li>{{/each}}</ol>
        </section>
      {{/each}}
    </div>`,
};
