<?php /* The day's menu */ $end = '?>'; ?>
<?php foreach (dishes($day) as $dish): ?>
  <?php if ($dish->photo) { ?><img src="<?= $dish->photo ?>"><?php } else { echo "None"; } ?>
<?php endforeach; ?>
<script>list.innerHTML = '<li><?= $note ?></li>';</script>
