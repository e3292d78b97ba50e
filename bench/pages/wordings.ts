// Ways to say each kind of fact, and to ask for each kind of action. A leading "!" denies the fact.
export const CLAIMS = {
  control: [
    'Verify the "{label}" {noun} is visible',
    'The {label} {noun} should be displayed',
    'Then I should see a {noun} named "{label}"',
    'Ensure that "{label}" is present',
    '!Check that the {label} {noun} is not shown',
    '!"{label}" should not exist on the page',
  ],
  empty: ['Verify the {label} field is empty', 'The "{label}" input should be blank', '!{label} is already filled in'],
  value: [
    'Verify the {label} field contains "{value}"',
    'The "{label}" input should have the value "{value}"',
    'Assert that {label} equals "{value}"',
    '!The {label} field should not be "{value}"',
  ],
  ticked: [
    'Verify the "{label}" checkbox is checked',
    '"{label}" should be ticked',
    '!Ensure "{label}" is left unchecked',
  ],
  rows: [
    'The table should have {count} rows',
    'Verify {count} rows are shown in the table',
    'Then I see {count} table rows',
  ],
  cell: [
    'Verify the {column} of "{title}" is "{value}"',
    '{title} should have {column} "{value}"',
    'In the row for {title}, {column} should be {value}',
    'Then the "{title}" row shows "{value}" under {column}',
    'Make sure the {column} shown for {title} is "{value}"',
    'The table lists {title} with "{value}" as the {column}',
    'Check the {column} column says "{value}" for "{title}"',
    '!{title}\'s {column} must not be "{value}"',
  ],
  item: [
    'Verify the "{title}" {noun} shows "{value}"',
    '"{value}" should be displayed for {title}',
    'Then I see "{value}" beside "{title}"',
    'Ensure the {noun} for "{title}" has "{value}" on it',
    'Check that {title} is listed along with "{value}"',
    '!The {title} {noun} should not include "{value}"',
  ],
  order: [
    'Verify "{title}" is listed before "{next}"',
    '{next} should come after {title}',
    '!"{next}" appears ahead of "{title}"',
  ],
};

export const ACTIONS = {
  tap: [
    'Tap "{label}"',
    'Click the {label} {noun}',
    'When I press {label}',
    'Please click on the "{label}" {noun}',
    'Hit {label}',
  ],
  type: [
    'Type "Oslo" into the {label} field',
    'Enter "Oslo" in "{label}"',
    'Fill in {label} with "Oslo"',
    'Set the {label} input to "Oslo"',
    'In the {label} box, type Oslo',
  ],
  tick: ['Check the "{label}" checkbox', 'Tick "{label}"', 'Select the checkbox labelled "{label}"'],
};
